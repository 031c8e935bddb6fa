import type { ReactNode } from "react";
import { Dialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { useWords } from "../keeping/settings.tsx";
import { ToolButton } from "./tool-button.tsx";

interface PanelProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** Opened by a key, React Aria's dialog would take the focus some frames later, and miss an Escape before then. */
function focusAtOnce(dialog: HTMLElement | null): void {
  if (dialog?.contains(document.activeElement) === false) dialog.focus({ preventScroll: true });
}

/** What a modal holds: its title, a button that closes it, and a body. */
export function TitledDialog({ title, children, onClose }: Omit<PanelProps, "wide">): ReactNode {
  const words = useWords();
  return (
    <Dialog ref={focusAtOnce}>
      <div className="panel-top">
        <Heading slot="title">{title}</Heading>
        <ToolButton glyph="close" label={words.close} onClick={onClose} />
      </div>
      {children}
    </Dialog>
  );
}

/** A modal dialog. Escape, or a click outside, closes it. */
export function Panel({ title, wide = false, children, onClose }: PanelProps): ReactNode {
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className={wide ? "panel wide" : "panel"}>
        <TitledDialog title={title} onClose={onClose}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus */}
          <section className="panel-body" tabIndex={0} aria-label={title}>
            {children}
          </section>
        </TitledDialog>
      </Modal>
    </ModalOverlay>
  );
}
