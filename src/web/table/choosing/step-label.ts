import type { Frame } from "../../match/frame.ts";
import type { Kit } from "../kit.ts";
import { nameOf } from "../reading/descriptions.ts";
import type { Step } from "./routes.ts";

export function stepLabel(kit: Kit, { view, entities }: Frame, step: Step): string {
  const { choice } = view;
  switch (step.type) {
    case "action":
      return kit.label("action", step.action);
    case "ability": {
      const definition = typeof step.of === "object" ? step.of?.definition : undefined;
      return kit.wording.ability(definition ?? "", step.index) || kit.label("action", step.action);
    }
    case "branch":
      return kit.wording.branch(choice?.site ?? "", step.index);
    case "done":
      if (choice?.type === "branch") return kit.words.decline;
      return choice?.picked.length ? kit.words.done : (kit.wording.skip(choice?.site ?? "") ?? kit.words.skip);
    case "argument": {
      if (step.argument === null) return kit.words.noTarget;
      if (typeof step.argument === "number") return String(step.argument);
      // A play goes by the name of its card.
      const card = entities.get(step.argument.id ?? 0)?.play?.card;
      return nameOf(kit, view, typeof card === "object" && card !== null ? card : step.argument);
    }
  }
}
