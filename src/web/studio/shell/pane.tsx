import { Component, type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";
import { messageOf } from "../../message-of.ts";
import { useSettings } from "../../settings/settings.tsx";
import { type PanelProps, ShownContext } from "../context.ts";
import type { PanelEntry } from "../panels.ts";
import { Button, EmptyState } from "../ui/pieces.tsx";
import { useShellWords } from "./words.ts";

interface GuardProps {
  readonly children: ReactNode;
  /** When this changes, what failed is tried again. */
  readonly subject?: unknown;
  fallback(message: string, retry: () => void): ReactNode;
}

/** A fault in what it holds leaves the rest of the studio, and the user's text, as they are. */
export class Guard extends Component<GuardProps, { readonly failure?: string | undefined }> {
  override state: { readonly failure?: string | undefined } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override componentDidUpdate({ subject }: GuardProps): void {
    if (subject !== this.props.subject && this.state.failure !== undefined) this.setState({ failure: undefined });
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) return this.props.children;
    return this.props.fallback(failure, () => this.setState({ failure: undefined }));
  }
}

export function Pane({ panel, active }: { readonly panel: PanelEntry } & PanelProps): ReactNode {
  const [words, { language }] = [useShellWords(), useSettings()];
  const load = (): ComponentType<PanelProps> => lazy(panel.load);
  const [Content, setContent] = useState(load);
  const fallback = (message: string, retry: () => void): ReactNode => (
    <EmptyState glyph="warning" title={words.panelFailed} about={words.workIsSafe}>
      <pre>{message}</pre>
      <Button
        onClick={() => {
          setContent(load);
          retry();
        }}
      >
        {words.tryAgain}
      </Button>
    </EmptyState>
  );
  return (
    <section className="st-pane" data-panel={panel.id} aria-label={panel[language]} hidden={!active}>
      <Guard fallback={fallback}>
        <Suspense fallback={<output className="st-empty st-muted">{words.loading}</output>}>
          <ShownContext value={active}>
            <Content active={active} />
          </ShownContext>
        </Suspense>
      </Guard>
    </section>
  );
}
