import type { ReactNode } from "react";
import type { View } from "../../engine/view.types.ts";
import type { SummaryMessage } from "../../online/answers.types.ts";
import { type Command, EMOTES } from "../../online/requests.ts";
import { onlineLink } from "../address.ts";
import { LanguageAndSound } from "../settings/controls.tsx";
import { useWords } from "../settings/settings.tsx";
import { SettingsPage } from "../settings/settings-page.tsx";
import { HowToPlay, Log } from "../table/dialogs/reference.tsx";
import { Shortcuts } from "../table/dialogs/shortcuts.tsx";
import type { TableDialogName } from "../table/table.tsx";
import { CopyLink } from "../ui/copy-link.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { menuButton } from "../ui/menu-button.tsx";
import { useNotes } from "./status.tsx";
import { useOnlineWords } from "./words.ts";

export type DialogName = TableDialogName | "settings" | "emote" | "concede";

interface DialogProps {
  readonly name: DialogName;
  readonly room: SummaryMessage;
  readonly view: View;
  readonly hidesEmotes: boolean;
  hideEmotes(hides: boolean): void;
  /** Undefined closes it. */
  open(name: DialogName | undefined): void;
  ask(command: Command): void;
  onLeave(): void;
}

function Menu({ room, open, onLeave }: DialogProps): ReactNode {
  const [words, online] = [useWords(), useOnlineWords()];
  const { summary } = room;
  const notes = useNotes(room);
  const own = summary.seats[summary.seat ?? -1];
  const mayConcede = summary.phase === "playing" && own?.holder === "person" && !own.forfeit;
  return (
    <div className="menu">
      {notes.length > 0 && <p className="muted">{notes.join(" · ")}</p>}
      <LanguageAndSound />
      <div className="menu-buttons">
        {(["rules", "log", "shortcuts", "settings"] as const).map((page) => menuButton(words[page], () => open(page)))}
        {menuButton(online.matches, onLeave)}
        {mayConcede && menuButton(online.concede, () => open("concede"))}
      </div>
      <div className="button-row">
        <CopyLink link={onlineLink(summary.game, summary.id)} label={online.copyWatchLink} />
      </div>
    </div>
  );
}

export function OnlineDialog(props: DialogProps): ReactNode {
  const { name, open, ask, view, hidesEmotes, hideEmotes } = props;
  const [words, online] = [useWords(), useOnlineWords()];
  const close = (): void => open(undefined);
  const asking = (label: string, command: Command): ReactNode =>
    menuButton(label, () => {
      ask(command);
      close();
    });
  return (
    <Dialog title={name === "emote" || name === "concede" ? online[name] : words[name]} onClose={close}>
      {name === "menu" && <Menu {...props} />}
      {name === "log" && <Log view={view} />}
      {name === "rules" && <HowToPlay />}
      {name === "shortcuts" && <Shortcuts />}
      {name === "settings" && <SettingsPage />}
      {name === "emote" && (
        <div className="menu">
          <div className="menu-buttons">
            {EMOTES.map((emote) => asking(online.emotes[emote], { type: "emote", emote }))}
          </div>
          <button type="button" className="button quiet" onClick={() => hideEmotes(!hidesEmotes)}>
            {hidesEmotes ? online.showEmotes : online.hideEmotes}
          </button>
        </div>
      )}
      {name === "concede" && (
        <div className="menu">
          <p>{online.concedeSure}</p>
          <div className="menu-buttons">
            {menuButton(online.keepPlaying, close)}
            {asking(online.concede, { type: "concede" })}
          </div>
        </div>
      )}
    </Dialog>
  );
}
