import { type ReactNode, useRef } from "react";
import { gameLink } from "../../address.ts";
import { downloadSave } from "../../keeping/download.ts";
import { SPEEDS, useSettings } from "../../keeping/settings.tsx";
import type { KeptMatch } from "../../keeping/use-kept-match.ts";
import { CopyLink } from "../../ui/copy-link.tsx";
import { LanguageSwitch, Switch } from "../../ui/switch.tsx";
import { useKit } from "../kit.ts";
import type { OpenDialog } from "./game-dialog.tsx";

export function Menu({ kept, openDialog }: { readonly kept: KeptMatch; readonly openDialog: OpenDialog }): ReactNode {
  const { words, muted, speed, change } = useSettings();
  const { siteId } = useKit();
  const fileInput = useRef<HTMLInputElement>(null);
  const match = kept.sitting?.match;
  const atTable = kept.screen === "table";
  const pages = atTable ? (["rules", "log", "shortcuts", "history"] as const) : (["shortcuts"] as const);
  const button = (label: string, onClick: () => void): ReactNode => (
    <button key={label} type="button" className="button" onClick={onClick}>
      {label}
    </button>
  );

  return (
    <div className="menu">
      <LanguageSwitch />
      <Switch
        label={words.sound}
        value={muted}
        options={[
          [false, words.on],
          [true, words.off],
        ]}
        onChange={(value) => change({ muted: value })}
      />
      <Switch
        label={words.speed}
        value={speed}
        options={SPEEDS.map((value) => [value, words.speeds[value]])}
        onChange={(value) => change({ speed: value })}
      />
      <div className="menu-buttons">
        {pages.map((page) => button(words[page], () => openDialog(page)))}
        {match && button(words.exportSave, () => downloadSave(match.game.id, match.save()))}
        {button(words.importSave, () => fileInput.current?.click())}
        {atTable &&
          button(words.titleScreen, () => {
            openDialog(undefined);
            kept.show("title");
          })}
        {match && <CopyLink link={gameLink(siteId, match.options)} />}
      </div>
      {match && <p className="muted">{`${words.seed}: ${match.options.seed}`}</p>}
      <input
        ref={fileInput}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file !== undefined) kept.importSave(file).then(() => openDialog(undefined));
        }}
      />
    </div>
  );
}
