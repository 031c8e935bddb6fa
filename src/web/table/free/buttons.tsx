import type { ReactNode } from "react";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { useHandling } from "./context.ts";
import { Shortcut } from "./menu.tsx";
import { moveNamed, refusalOf } from "./moves.ts";

/** The actions that start from no card, counter or die, and that no pile lists. */
export function Buttons(): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { make } = useHandling();
  const { refuse } = useChoosing();
  const listed = Object.values(kit.rules.about.table.zones ?? {}).flatMap(({ actions = [] }) => actions);
  return (
    <div className="actions">
      {kit.rules.actions.map(({ id, key, passes }) => {
        const move = moveNamed(view, id);
        const first = move?.deeds[0]?.picks[0];
        const refusal = refusalOf(kit, view, [id]);
        if (listed.includes(id) || (typeof first === "object" && !(first && "seat" in first))) return null;
        return (
          (move || refusal) && (
            <button
              key={id}
              type="button"
              className={passes ? "button primary" : "button"}
              aria-disabled={move === undefined}
              aria-keyshortcuts={key}
              onClick={() => (move ? make(move) : refuse(refusal ?? ""))}
            >
              {kit.label("action", id)}
              {key && <Shortcut of={key} />}
            </button>
          )
        );
      })}
    </div>
  );
}
