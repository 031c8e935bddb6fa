import type { ReactNode } from "react";
import { ToolButton } from "../ui/tool-button.tsx";
import type { Entry } from "./catalog.ts";
import { type CardActions, useWorkshop } from "./workshop.ts";

export interface CardProps {
  readonly entry: Entry;
  readonly count: number;
  /** Whether Tab reaches it. */
  readonly current: boolean;
  readonly actions: CardActions;
}

/** Takes a copy out, says how many there are, and puts one in. */
export function Stepper({ entry: { id, name, copies }, count, current, actions }: CardProps): ReactNode {
  const { words } = useWorkshop();
  const tabIndex = current ? 0 : -1;
  return (
    <div className="deck-stepper" data-held={count > 0} data-over={count > copies}>
      <ToolButton
        glyph="remove"
        data-does="remove"
        label={words.remove(name)}
        aria-disabled={count === 0}
        tabIndex={tabIndex}
        onClick={() => actions.adjust(id, -1)}
      />
      <span className="deck-copies" aria-hidden="true">
        {count}
        {Number.isFinite(copies) && <small>{`/${copies}`}</small>}
      </span>
      <span className="visually-hidden">{words.holds(name, count)}</span>
      <ToolButton
        glyph="add"
        data-does="add"
        label={words.add(name)}
        aria-disabled={count >= copies}
        tabIndex={tabIndex}
        onClick={() => actions.adjust(id, 1)}
      />
    </div>
  );
}

interface EnlargerProps extends Omit<CardProps, "count"> {
  readonly className: string;
  readonly label: string;
  readonly children: ReactNode;
}

/** Shows the card larger, with its reminders: beside it under a mouse, and in a dialog when pressed. */
export function Enlarger({ entry, current, actions, className, label, children }: EnlargerProps): ReactNode {
  return (
    <button
      type="button"
      className={className}
      data-does="enlarge"
      aria-label={label}
      aria-haspopup="dialog"
      tabIndex={current ? 0 : -1}
      onClick={() => actions.enlarge(entry)}
      onPointerEnter={({ pointerType, currentTarget }) =>
        pointerType === "mouse" && actions.hover({ entry, element: currentTarget })
      }
      onPointerLeave={() => actions.hover(undefined)}
    >
      {children}
    </button>
  );
}
