import { lazy, type ReactNode, Suspense } from "react";
import { messageOf } from "../message-of.ts";
import { useWords } from "../settings/settings.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Waiting } from "../ui/waiting.tsx";
import type { OddsPageProps } from "./page.tsx";

const OddsPage = lazy(() =>
  import("./page.tsx").then(
    (module) => ({ default: module.OddsPage }),
    (error: unknown) => ({
      default: function Unloaded({ onClose }: OddsPageProps): ReactNode {
        return (
          <Dialog title={useWords().simulator} onClose={onClose}>
            <pre>{messageOf(error)}</pre>
          </Dialog>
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
