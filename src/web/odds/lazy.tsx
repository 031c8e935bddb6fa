import { lazy, type ReactNode, Suspense } from "react";
import { useWords } from "../keeping/settings.tsx";
import { messageOf } from "../load-page.ts";
import { Panel } from "../ui/panel.tsx";
import { Waiting } from "../ui/waiting.tsx";
import type { OddsPageProps } from "./page.tsx";

const OddsPage = lazy(() =>
  import("./page.tsx").then(
    (module) => ({ default: module.OddsPage }),
    (error: unknown) => ({
      default: function Unloaded({ onClose }: OddsPageProps): ReactNode {
        return (
          <Panel title={useWords().simulator} onClose={onClose}>
            <pre>{messageOf(error)}</pre>
          </Panel>
        );
      },
    }),
  ),
);

/** Its code is fetched when it is first opened. */
export function DeckSimulator(props: OddsPageProps): ReactNode {
  return (
    <Suspense fallback={<Waiting message={useWords().loading} />}>
      <OddsPage {...props} />
    </Suspense>
  );
}
