import { type ReactNode, useState } from "react";
import { formatPlace } from "../../../../lang/problems.ts";
import type { Host } from "../../../match/host.types.ts";
import { headline } from "../../../match/summary.ts";
import { Standings } from "../../../screens/standings.tsx";
import { useWords } from "../../../settings/settings.tsx";
import { HowToPlay, Log } from "../../../table/dialogs/reference.tsx";
import { Shortcuts } from "../../../table/dialogs/shortcuts.tsx";
import { useFrame } from "../../../table/frame-context.ts";
import { Table, type TableDialogName } from "../../../table/table.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { menuButton } from "../../../ui/menu-button.tsx";

function Result({ host: { summary } }: { readonly host: Host }): ReactNode {
  const words = useWords();
  const { view } = useFrame();
  const fault = view.outcome?.fault;
  if (summary === undefined) return null;
  return (
    <div className="ending overlay" data-result={summary.result}>
      <h2 className="logotype">{fault === undefined ? headline(words, summary) : words.stopped}</h2>
      {fault !== undefined && <pre>{`${formatPlace(fault)}: ${fault.message}`}</pre>}
      <Standings view={view} />
    </div>
  );
}

/** The player's own table, but for the menu: a playtest has no saves and no title screen. */
export function PlaytestTable({ host }: { readonly host: Host }): ReactNode {
  const words = useWords();
  const [dialog, openDialog] = useState<TableDialogName>();
  return (
    <>
      <Table host={host} openDialog={openDialog}>
        <Result host={host} />
      </Table>
      {dialog !== undefined && (
        <Dialog title={words[dialog]} onClose={() => openDialog(undefined)}>
          {dialog === "log" && <Log view={host.frame.view} />}
          {dialog === "rules" && <HowToPlay />}
          {dialog === "shortcuts" && <Shortcuts />}
          {dialog === "menu" && (
            <div className="menu-buttons">
              {(["log", "rules", "shortcuts"] as const).map((page) => menuButton(words[page], () => openDialog(page)))}
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
