import type { ReactNode } from "react";
import { gameLink } from "../../address.ts";
import type { KeptMatch } from "../../keeping/use-kept-match.ts";
import { LanguageAndSound } from "../../settings/controls.tsx";
import { useKit } from "../../table/kit.ts";
import { CopyLink } from "../../ui/copy-link.tsx";
import { downloadSave } from "../../ui/download.ts";
import { FileButton, JSON_FILES } from "../../ui/file-button.tsx";
import { menuButton } from "../../ui/menu-button.tsx";
import type { OpenDialog } from "./game-dialog.tsx";

interface MenuProps {
  readonly kept: KeptMatch;
  readonly openDialog: OpenDialog;
}

export function SaveButtons({ kept, openDialog }: MenuProps): ReactNode {
  const { words } = useKit();
  const match = kept.sitting?.match;
  return (
    <>
      {match && menuButton(words.exportSave, () => downloadSave(match.game.id, match.save()))}
      <FileButton accept={JSON_FILES} onPick={(file) => kept.importSave(file).then(() => openDialog(undefined))}>
        {words.importSave}
      </FileButton>
    </>
  );
}

export function Menu({ kept, openDialog }: MenuProps): ReactNode {
  const { siteId, words } = useKit();
  const options = kept.sitting?.match.options;
  return (
    <div className="menu">
      <LanguageAndSound />
      <div className="menu-buttons">
        {(["rules", "log", "shortcuts", "history", "settings"] as const).map((page) =>
          menuButton(words[page], () => openDialog(page)),
        )}
        {menuButton(words.titleScreen, () => {
          openDialog(undefined);
          kept.show("title");
        })}
        <SaveButtons kept={kept} openDialog={openDialog} />
      </div>
      {options && (
        <div className="button-row">
          <p className="muted">{`${words.seed}: ${options.seed}`}</p>
          <CopyLink link={gameLink(siteId, options)} />
        </div>
      )}
    </div>
  );
}
