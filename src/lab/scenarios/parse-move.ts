// Reads moves such as `cast spark on wolf 2`. Names are checked here, so that a misspelt one cannot pass as "refused".
import { unknownName } from "../../lang/problems.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import type { Move, NamedPick } from "./scenario.types.ts";

/** Is told what is wrong with the text. */
type Complain = (message: string) => void;

function parsePick(text: string, rules: Rules, complain: Complain): NamedPick {
  if (text === "nothing") return { is: "nothing" };
  if (/^-?\d+(\.\d+)?$/.test(text)) return { is: "number", value: Number(text) };
  const [, id = text, ordinal = "1"] = /^(\S+)\s+([1-9]\d*)$/.exec(text) ?? [];
  if (id === "player") return { is: "player", seat: Number(ordinal) - 1 };
  const known = rules.definitions.map((definition) => definition.id);
  if (!known.includes(id)) complain(unknownName("card", id, known));
  return { is: "definition", id, nth: Number(ordinal) };
}

/** An action's id, then its picks, with commas or "on" between them. */
export function parseAction(text: string, rules: Rules, complain: Complain): Move {
  const [action = "", ...rest] = text.split(/\s+/);
  const known = rules.actions.map(({ id }) => id);
  if (!known.includes(action)) complain(unknownName("action", action, known));
  const picks = ` ${rest.join(" ")}`.split(/,| on /).map((pick) => pick.trim());
  const ability = picks.find((pick) => /^ability \d+$/.test(pick));
  return {
    type: "do",
    action,
    ability: ability === undefined ? undefined : Number(ability.split(" ")[1]) - 1,
    picks: picks.filter((pick) => pick !== "" && pick !== ability).map((pick) => parsePick(pick, rules, complain)),
  };
}

/** A pick, `done`, `yes`, `no`, `spell WORD`, `branch N` or `option N`. */
export function parseAnswer(text: string, rules: Rules, complain: Complain): Move {
  const isCard = rules.definitions.some(({ id }) => id === text);
  if (!isCard && (text === "done" || text === "no")) return { type: "done" };
  if (!isCard && text === "yes") return { type: "branch", index: 0 };
  const word = /^spell\s+(\p{L}+)$/u.exec(text)?.[1];
  if (word !== undefined) return { type: "spell", word: word.toLowerCase() };
  const [, type, ordinal] = /^(\w+)\s+([1-9]\d*)$/.exec(text) ?? [];
  if (type === "branch" || type === "option") return { type, index: Number(ordinal) - 1 };
  return { type: "pick", pick: parsePick(text, rules, complain) };
}

/** What is refused may be an action, or after the word `choose`, an answer. */
export function parseRefused(text: string, rules: Rules, complain: Complain): Move {
  const answer = /^choose\s+(.+)$/.exec(text)?.[1];
  return answer === undefined ? parseAction(text, rules, complain) : parseAnswer(answer, rules, complain);
}
