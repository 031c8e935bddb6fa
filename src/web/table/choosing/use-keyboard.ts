import { type RefObject, useEffect, useRef } from "react";
import { useKeys } from "../../ui/use-keys.ts";
import type { Words } from "../../words/en.ts";
import { useKit } from "../kit.ts";
import { actionStep } from "./routes.ts";
import type { Choosing } from "./use-choosing.ts";

/** The table's own keys. A game's action that has the same key takes it. */
export const COMMAND_KEYS = [
  ["U", "undo"],
  ["H", "hint"],
  ["L", "log"],
  ["R", "rules"],
  ["M", "sound"],
  ["?", "shortcuts"],
] as const satisfies readonly (readonly [string, keyof Words])[];

export type Command = (typeof COMMAND_KEYS)[number][1];

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** What can be picked now, in reading order. Refused cards keep their positions, so that a number means one card. */
function candidates(root: HTMLElement | null, midChoice: boolean): HTMLElement[] {
  const states = midChoice ? "[data-state=ready]" : "[data-state=ready], [data-state=refused]";
  const found = [...(root?.querySelectorAll<HTMLElement>(states) ?? [])].filter(
    (element) => !element.closest("[inert]"),
  );
  const isPiece = (element: HTMLElement): number => Number(element.classList.contains("piece"));
  return found.sort((first, second) => isPiece(second) - isPiece(first));
}

/** Shortcuts, and keeping the focus on something that can be picked as pieces come and go. */
export function useKeyboard(
  root: RefObject<HTMLElement | null>,
  choosing: Choosing,
  run: (command: Command) => void,
): void {
  const { rules } = useKit();
  const byKeyboard = useRef(false);
  const position = useRef(0);
  const midChoice = choosing.taken.length > 0;

  useKeys((event) => {
    // Letters go to the word, and a rack moves a tile with Shift and an arrow.
    if ((choosing.spelling && /^\p{L}$/u.test(event.key)) || (event.shiftKey && event.key in ARROWS)) return;
    const all = candidates(root.current, midChoice);
    const focused = all.findIndex((element) => element.matches(":focus"));
    position.current = Math.max(focused, 0);
    const direction = ARROWS[event.key];
    const key = event.key.toUpperCase();
    const action = rules.actions.find((candidate) => candidate.key?.toUpperCase() === key);
    // A picker hears the keys of its own actions.
    const zones = Object.values(rules.about.table.zones ?? {});
    if (action && zones.some(({ widget, actions }) => widget === "picker" && actions?.includes(action.id))) return;
    const command = COMMAND_KEYS.find(([commandKey]) => commandKey === key)?.[1];

    // A shortcut is often pressed by someone who plays with the mouse, and then the focus should stay out of sight.
    if (action === undefined && command === undefined && event.key !== "Escape" && event.key !== "Shift")
      byKeyboard.current = true;

    if (direction !== undefined)
      all.at(focused < 0 ? Math.min(direction, 0) : (focused + direction) % all.length)?.focus();
    else if (event.key === "Tab") return;
    // A key that is held down must not play card after card.
    else if (event.repeat) event.preventDefault();
    else if (action !== undefined) choosing.take(actionStep(action.id).key);
    else if (command !== undefined) run(command);
    else if (event.key === "Escape") choosing.cancel();
    else if (/^\d$/.test(key)) all.filter((element) => !element.closest(".actions"))[(Number(key) + 9) % 10]?.click();
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const byPointer = (): void => {
      byKeyboard.current = false;
    };
    addEventListener("pointerdown", byPointer);
    return () => removeEventListener("pointerdown", byPointer);
  }, []);

  const offered = choosing.next.map(({ key }) => key).join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `offered` stands for the elements that this looks for
  useEffect(() => {
    const active = document.activeElement;
    const lost =
      active === null || active === document.body || active === root.current || active.closest("[inert]") !== null;
    // Focus leaves an action's button once it has been used, or a second Enter would take it again.
    const stale = active?.matches("[data-step]:not([data-state=ready]), .actions *") ?? false;
    if (!byKeyboard.current) {
      if (lost) root.current?.focus();
    } else if (lost || stale || (midChoice && !active.closest("[role=dialog]"))) {
      const ready = candidates(root.current, true);
      const pieces = ready.filter((element) => element.classList.contains("piece"));
      (pieces[midChoice ? 0 : Math.min(position.current, pieces.length - 1)] ?? ready[0])?.focus();
    }
  }, [offered, midChoice, root]);
}
