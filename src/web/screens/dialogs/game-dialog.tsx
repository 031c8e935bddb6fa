import type { ReactNode } from "react";
import type { KeptMatch } from "../../keeping/use-kept-match.ts";
import { ProfilePage } from "../../profile/profile-page.tsx";
import { useWords } from "../../settings/settings.tsx";
import { SettingsPage } from "../../settings/settings-page.tsx";
import { HowToPlay, Log } from "../../table/dialogs/reference.tsx";
import { Shortcuts } from "../../table/dialogs/shortcuts.tsx";
import type { TableDialogName } from "../../table/table.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { History } from "./history.tsx";
import { Menu, SaveButtons } from "./menu.tsx";

/** Each is also the key of its title among the table's words. */
export type GameDialogName = TableDialogName | "settings" | "history" | "progress";

/** Undefined closes the one that is open. */
export type OpenDialog = (name: GameDialogName | undefined) => void;

interface GameDialogProps {
  readonly name: GameDialogName;
  readonly kept: KeptMatch;
  readonly openDialog: OpenDialog;
}

function Contents({ name, kept, openDialog }: GameDialogProps): ReactNode {
  switch (name) {
    case "menu":
      return <Menu kept={kept} openDialog={openDialog} />;
    case "settings":
      return (
        <>
          <SettingsPage />
          {kept.screen !== "table" && (
            <div className="button-row">
              <SaveButtons kept={kept} openDialog={openDialog} />
            </div>
          )}
        </>
      );
    case "progress":
      return <ProfilePage profile={kept.profile} />;
    case "rules":
      return <HowToPlay />;
    case "log":
      return kept.sitting && <Log view={kept.sitting.frame.view} />;
    case "shortcuts":
      return <Shortcuts />;
    case "history":
      return <History />;
  }
}

export function GameDialog(props: GameDialogProps): ReactNode {
  const words = useWords();
  return (
    <Dialog wide={props.name === "progress"} title={words[props.name]} onClose={() => props.openDialog(undefined)}>
      <Contents {...props} />
    </Dialog>
  );
}
