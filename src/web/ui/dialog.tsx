import { type ReactNode, useId, useRef } from "react";
import { createPortal } from "react-dom";
import { useWords } from "../settings/settings.tsx";
import { ToolButton } from "./tool-button.tsx";

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** It is the ref of the dialog's first element, so the dialog is open by the time that its contents ask for the focus. */
function showAround(first: HTMLElement | null): () => void {
  const dialog = first?.closest("dialog");
  dialog?.showModal();
  dialog?.focus();
  // Closing gives the focus back, which merely removing it would not.
  return () => dialog?.close();
}

interface TitledDialogProps extends Omit<DialogProps, "wide"> {
  /** Of the dialog, which covers the window. */
  readonly className: string;
  /** Of the box inside it. */
  readonly boxClassName?: string;
}

/** A modal dialog with a title, a button that closes it, and a body. */
export function TitledDialog({ title, className, boxClassName, children, onClose }: TitledDialogProps): ReactNode {
  const words = useWords();
  const heading = useId();
  // A drag that selects text may end outside.
  const pressedOutside = useRef(false);
  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape reaches it as `cancel`
    <dialog
      className={className}
      // biome-ignore lint/a11y/noRedundantRoles: shortcuts look for the attribute, which every kind of dialog has
      role="dialog"
      tabIndex={-1}
      aria-labelledby={heading}
      onPointerDown={({ target, currentTarget }) => {
        pressedOutside.current = target === currentTarget;
      }}
      onClick={({ target, currentTarget }) => target === currentTarget && pressedOutside.current && onClose()}
      onCancel={(event) => {
        // A file picker that is dismissed sends one too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className={boxClassName}>
        <div className="panel-top" ref={showAround}>
          <h2 id={heading}>{title}</h2>
          <ToolButton glyph="close" label={words.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

/** A dialog in the middle of the window. Escape, or a click outside, closes it. */
export function Dialog({ title, wide = false, children, onClose }: DialogProps): ReactNode {
  return (
    <TitledDialog title={title} className="scrim" boxClassName={wide ? "panel wide" : "panel"} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus */}
      <section className="panel-body" tabIndex={0} aria-label={title}>
        {children}
      </section>
    </TitledDialog>
  );
}
