import { describe, expect, it } from "vitest";
import type { Argument, GameEvent } from "../events.types.ts";
import { formatPlace } from "../problems.ts";
import type { Rules } from "../rules/rules.ts";
import { checkWording } from "./check.ts";
import { BUILT_IN_PHRASES } from "./language.ts";
import { Template } from "./template.ts";
import { arenaWith, rulesIn } from "./wording.testing.ts";
import { createWording, type Wording } from "./wording.ts";

const skirmish = rulesIn("games/skirmish");
const inBoth = <Result>(rules: Rules, read: (wording: Wording) => Result) =>
  ["en", "es"].map((code) => read(createWording(rules, code)));
const textOf = (effect: string, yaml: string) =>
  inBoth(arenaWith(effect, yaml), (wording) => wording.plainCard("sample"));

/** The place of the first step of a routine. */
function siteOf(rules: Rules, routine = "effect of sample"): string {
  const step = rules.routines.find(({ id }) => id === routine)?.body[0];
  if (!step) throw new Error(`no routine "${routine}"`);
  return formatPlace(step.at);
}

describe("Skirmish", () => {
  it.each([
    ["strike", "Deal 6 damage.", "Inflige 6 de daño."],
    ["think", "Draw 2 cards.", "Roba 2 cartas."],
    ["twin", "Deal 4 damage twice.", "Inflige 4 de daño dos veces."],
    ["guard", "Deal 5 damage. Gain 4 block.", "Inflige 5 de daño. Gana 4 de bloqueo."],
    ["surge", "Gain 1 energy. Draw 1 card.", "Gana 1 de energía. Roba 1 carta."],
    ["guardian.intents.3", "Deal 6 damage to the hero 3 times.", "Inflige 6 de daño al héroe 3 veces."],
  ])("%s", (id, ...texts) => {
    expect(inBoth(skirmish, (wording) => wording.plainCard(id))).toEqual(texts);
  });

  it("calls another seat by its name, as typed", () => {
    const [actor, victim] = [0, 1].map((seat) => ({ id: seat + 1, definition: "player", seat }));
    const event = { type: "verb", verb: "deal {amount} to {victim}", actor, source: null, args: { amount: 2, victim } };
    expect(inBoth(skirmish, (wording) => wording.event(event, 0, ["Me", "el  {amount} $&"]))).toEqual([
      "You deal 2 damage to el  {amount} $&.",
      "Infliges 2 de daño a el  {amount} $&.",
    ]);
  });

  const you = { id: 1, definition: "player", seat: 0 };
  const rival = { id: 2, definition: "player", seat: 1 };
  const blob = { id: 3, definition: "blob" };
  const did = (actor: Argument, verb: string, args: Record<string, Argument>): GameEvent => ({
    type: "verb",
    verb,
    actor,
    source: null,
    args,
  });
  const DEAL = "deal {amount} to {victim}";
  const DRAIN = "drain {amount} from {victim}";

  it.each<[GameEvent, string | undefined, string | undefined]>([
    [did(you, "play {card}", { card: { id: 9, definition: "strike" } }), "You play Strike.", "Juegas Golpe."],
    [
      did(rival, "discard {card}", { card: { id: 9 } }),
      "Player 2 discards a card.",
      "El jugador 2 descarta una carta.",
    ],
    [did(blob, DEAL, { amount: 6, victim: you }), "Blob deals 6 damage to you.", "Mancha te inflige 6 de daño."],
    [
      did(you, DEAL, { amount: 6, victim: rival }),
      "You deal 6 damage to Player 2.",
      "Infliges 6 de daño al jugador 2.",
    ],
    [did(blob, DRAIN, { amount: 2, victim: you }), "You lose 2 health.", "Pierdes 2 de salud."],
    [did(blob, DRAIN, { amount: 0, victim: you }), undefined, undefined],
    [did(blob, "gain {amount} block", { amount: 6 }), "Blob gains 6 block.", "Mancha gana 6 de bloqueo."],
    [did(you, "draw {count}", { count: 1 }), "You draw 1 card.", "Robas 1 carta."],
    [
      did(you, "restore {amount} to {patient}", { amount: 10, patient: you }),
      "You recover 10 health.",
      "Recuperas 10 de salud.",
    ],
    [{ type: "scope", scope: "turn", count: 3, actor: you }, "Turn 3", "Turno 3"],
    [{ type: "end", outcome: { winners: [], losers: [0] } }, "You lose the game.", "Pierdes la partida."],
    [{ type: "end", outcome: { winners: [], losers: [] } }, "The game is a draw.", "La partida acaba en empate."],
    [{ type: "stat", entity: blob, stat: "hp", from: 9, to: 3 }, undefined, undefined],
  ])("log line %#", (event, ...lines) => {
    expect(inBoth(skirmish, (wording) => wording.event(event, 0))).toEqual(lines);
  });

  it("gives a verb's own reason for a refusal", () => {
    const reason = { type: "need", of: "verb", id: "spend {amount} energy", index: 0 } as const;
    expect(inBoth(skirmish, (wording) => wording.reason(reason))).toEqual([
      "Not enough energy",
      "No tienes suficiente energía",
    ]);
  });

  it("names things in the singular and the plural, and falls back to the game's language", () => {
    expect(inBoth(skirmish, (wording) => wording.name("zone", "draw", 2))).toEqual(["draw piles", "pilas de robo"]);
    expect(createWording(skirmish, "es-MX").name("definition", "heavy")).toBe("Golpe fuerte");
    expect(createWording(skirmish, "no such language").plainCard("strike")).toBe("Deal 6 damage.");
    expect(createWording(skirmish, "en").name("stat", "critChance")).toBe("crit chance");
  });

  it("has no faulty template", () => {
    expect(checkWording(skirmish)).toEqual([]);
  });
});

describe("the parts of a card's text", () => {
  const live = (effect: string, numbers: Record<string, number>) => {
    const rules = arenaWith(effect);
    return createWording(rules, "en").card("sample", [{ verb: "", site: siteOf(rules), numbers, times: 1 }]);
  };

  it("marks a live number against the printed one, and terms with their reminders", () => {
    expect(live("gain 5 block", { amount: 8 })).toEqual([
      { type: "plain", text: "Gain " },
      { type: "number", text: "8", trend: "up" },
      { type: "plain", text: " " },
      { type: "term", text: "block", reminder: expect.stringContaining("Soaks damage") },
      { type: "plain", text: "." },
    ]);
  });

  it("agrees with the live number", () => {
    expect(live("draw 2", { count: 1 }).slice(1)).toEqual([
      { type: "number", text: "1", trend: "down" },
      { type: "plain", text: " card." },
    ]);
  });

  it("shows the live number after an amount in words", () => {
    const parts = live("deal hp of you to enemy", { amount: 12 });
    expect(parts.map(({ text }) => text)).toEqual(["Deal damage equal to your health (", "12", ")."]);
  });

  it("writes a keyword's reminder from its rules", () => {
    expect(createWording(arenaWith("thorns"), "en").card("sample")[0]).toEqual({
      type: "term",
      text: "Thorns",
      reminder: "Whenever you are dealt damage, gain 1 block.",
    });
  });
});

describe("a game's own words", () => {
  it("adds a slot that a template leaves out, unless it is the usual one", () => {
    const verbs = "verbs:\n  zap {victim as fighter}: { text: { en: Zap, es: Fulmina }, usual: { victim: enemy } }";
    expect(textOf("zap enemy; zap you", verbs)).toEqual(["Zap. Zap (victim: you).", "Fulmina. Fulmina (victim: tú)."]);
  });

  it("logs a list by its sort, since an event does not carry it", () => {
    const rules = arenaWith("win", "verbs:\n  bury {cards as card list}:");
    const event = {
      type: "verb",
      verb: "bury {cards}",
      actor: { id: 1, seat: 0 },
      source: null,
      args: { cards: null },
    } as const;
    expect(createWording(rules, "en").event(event, 0)).toBe("You bury cards.");
  });

  it("words a verb with no text from its pattern", () => {
    expect(textOf("bury 2 under this; after bury under by you, win", "verbs:\n  bury {count} under {card}:")[0]).toBe(
      "Bury 2 under this creature. Whenever you bury under a card, you win the game.",
    );
  });

  it("overrides a phrase, and takes a new language as data", () => {
    const yaml = `phrases:
  en: { group.in: "{noun} {zone, select, id_board {on} other {in}} {zone}" }
  fr: { times.count: "{count} fois" }
verbs:
  gain {amount} block: { text: { fr: "Gagnez {amount} d’armure" } }`;
    expect(textOf("remove board; remove hand", yaml)[0]).toBe(
      "Remove each creature on your board from the game. Remove each card in your hand from the game.",
    );
    expect(createWording(arenaWith("repeat 3, gain 1 block", yaml), "fr").plainCard("sample")).toBe(
      "Gagnez 1 d’armure 3 fois.",
    );
  });

  it("shows an author's text and names as they are, never as a template", () => {
    const rules = arenaWith("create imp in hand");
    const definitions = rules.definitions.map((card) =>
      card.id === "imp"
        ? { ...card, look: { ...card.look, name: { en: { one: "{what} <b>" } } }, text: { en: "{Mine} #" } }
        : card,
    );
    const wording = createWording({ ...rules, definitions }, "en");
    expect([wording.plainCard("imp"), wording.plainCard("sample")]).toEqual([
      "{Mine} #",
      "Create a {what} <b> in your hand.",
    ]);
  });
});

describe("questions", () => {
  it("asks the game's own question, or else makes one", () => {
    const ask = (yaml: string) => {
      const rules = arenaWith("choose up to 2 of hand as junk; discard junk", yaml);
      return inBoth(rules, (wording) => wording.prompt({ type: "pick", site: siteOf(rules), min: 0, max: 2 }));
    };
    expect(ask("")).toEqual(["Choose up to 2 cards", "Elige hasta 2 cartas"]);
    expect(ask("prompts: { junk: { en: Toss, es: Tira } }")).toEqual(["Toss", "Tira"]);
  });

  it("words each branch", () => {
    const rules = arenaWith("either draw 2, or gain 5 block");
    expect(inBoth(rules, (wording) => wording.branch(siteOf(rules), 1))).toEqual(["Gain 5 block", "Gana 5 de bloqueo"]);
  });

  it("words a need that has no reason", () => {
    const reason = { type: "need", of: "definition", id: "sample", index: 0 } as const;
    expect(createWording(arenaWith("needs no hand; win"), "en").reason(reason)).toBe(
      "Only if there are no cards in your hand",
    );
  });
});

describe("checkWording", () => {
  it.each([
    ['verbs: { "zap {n}": { text: "Zap {n" } }', ':30 in the text of "zap {n}": a "{" is never closed'],
    [
      'verbs: { "zap {n}": { log: "{n, plural, one {x}}" } }',
      ':29 in the log of "zap {n}": every plural and select needs an "other" form',
    ],
    ['verbs: { "zap {power}": { text: "Zap {powr}" } }', 'unknown slot "powr"; did you mean "power"?'],
    ['values: { luck: { is: 3, text: "{x}" } }', 'in the text of "luck": unknown slot "x" (it has none)'],
    ["phrases: { en: { step.fi: x } }", ':27 unknown phrase "step.fi"; did you mean "step.if"?'],
    ['phrases: { en: { step.if: "{tset}" } }', 'unknown slot "tset"; did you mean "test"?'],
  ])("%s", (yaml, expected) => {
    const problems = checkWording(arenaWith("win", yaml));
    expect(problems.map((problem) => `${formatPlace(problem)} ${problem.message}`)).toEqual([
      expect.stringContaining(expected),
    ]);
  });

  it("finds every built-in phrase valid, and in every built-in language", () => {
    for (const [code, phrases] of Object.entries(BUILT_IN_PHRASES)) {
      expect(Object.keys(phrases)).toEqual(Object.keys(BUILT_IN_PHRASES.en ?? {}));
      for (const source of Object.values(phrases)) expect(() => new Template(source, code)).not.toThrow();
    }
  });
});
