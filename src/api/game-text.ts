import type { Action, Argument, EntityView, View } from "../engine/view.types.ts";
import type { Rules } from "../lang/rules/rules.ts";
import { Language } from "../lang/wording/language.ts";
import { capitalised } from "../lang/wording/phrase.ts";
import { createWording } from "../lang/wording/wording.ts";
import type { GameText } from "./public.types.ts";

function playersOf({ table }: View): readonly EntityView[] {
  return table.zones.players?.entities ?? [];
}

export function gameText(rules: Rules, code: string): GameText {
  const wording = createWording(rules, code);
  const language = new Language(rules.about, code);

  function nameOf(view: View, pick: Argument): string {
    if (pick === null) return language.say("option.none");
    if (typeof pick === "number") return String(pick);
    if ("seat" in pick && pick.seat !== undefined)
      return capitalised(language.say("log.seat", { number: String(pick.seat + 1) }));
    // A play that waits on a stack goes by the name of its card.
    const card = view.table.zones.pending?.entities.find(({ id }) => id === pick.id)?.play?.card;
    if (card) return nameOf(view, card);
    return pick.definition === undefined
      ? language.say("option.faceDown")
      : capitalised(wording.name("definition", pick.definition));
  }

  function label(view: View, action: Action): string {
    const { site = "", type, picked = [] } = view.choice ?? {};
    switch (action.type) {
      case "do": {
        const [first] = action.picks;
        const user = typeof first === "object" ? first?.definition : undefined;
        const ability = action.ability === undefined ? "" : wording.ability(user ?? "", action.ability);
        const picks = action.picks.map((pick) => nameOf(view, pick)).join(" → ");
        const name = capitalised(wording.name("action", action.action));
        return `${name}${picks && `: ${picks}`}${ability && ` (${ability})`}`;
      }
      case "spell":
        return action.word.toUpperCase();
      case "pick":
        return nameOf(view, action.pick);
      case "branch":
        return wording.branch(site, action.index);
      case "done":
        if (type === "branch") return language.say("option.decline");
        return picked.length > 0 ? language.say("option.done") : (wording.skip(site) ?? language.say("option.skip"));
    }
  }

  return {
    title: wording.text(rules.about.name),
    name: wording.name,
    card: (definition, forecast) =>
      wording
        .card(definition, forecast)
        .map(({ text }) => text)
        .join(""),
    prompt(view) {
      const own = playersOf(view).find(({ seat }) => seat === view.seat);
      return view.choice && wording.prompt(view.choice, { ...view.table.stats, ...own?.stats });
    },
    label,
    reason: wording.reason,
    event: wording.event,
  };
}
