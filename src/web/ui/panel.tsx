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

/** A modal dialog. Escape, or a click outside, closes it. */
export function Panel({ title, wide = false, children, onClose }: PanelProps): ReactNode {
  const words = useWords();
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal className={wide ? "panel wide" : "panel"}>
        <Dialog>
          <div className="panel-top">
            <Heading slot="title">{title}</Heading>
            <ToolButton glyph="close" label={words.close} onClick={onClose} />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus */}
          <section className="panel-body" tabIndex={0} aria-label={title}>
            {children}
          </section>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
