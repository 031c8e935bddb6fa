// The page inside the studio's frame: a playtest's table, or the replay viewer.
import { expose, windowEndpoint } from "comlink";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { provideFileUrls } from "../../../game-files.ts";
import { ReplayScreen } from "../../../replay/entrance.tsx";
import { useSettings } from "../../../settings/settings.tsx";
import { GameLook } from "../../../table/game-look.tsx";
import { mount } from "../../../ui/mount.tsx";
import type { Dress, Owner, TablePage } from "./frame.types.ts";
import { PlaytestHost } from "./playtest-host.ts";
import { PlaytestTable } from "./playtest-table.tsx";

const SITE_ID = "studio";

const render = mount();

let language: string | undefined;
let owner: Owner | undefined;
let dress: Dress | undefined;
let host: PlaytestHost | undefined;
let content: ReactNode;

function FollowLanguage({ wanted }: { readonly wanted: string | undefined }): ReactNode {
  const settings = useSettings();
  const follow = useEffectEvent((code: string | undefined): void => {
    if (code !== undefined && code !== settings.language) settings.change({ language: code });
  });
  useEffect(() => follow(wanted), [wanted]);
  return null;
}

function draw(next: ReactNode): void {
  content = next;
  render(
    <>
      <FollowLanguage wanted={language} />
      {content}
    </>,
  );
}

/** The table moves the focus as cards come and go. In a frame, that would take it from the editor in mid-word. */
function leaveFocusOutside(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (this: HTMLElement, options?: FocusOptions): void {
    if (frameElement?.ownerDocument.activeElement === frameElement) focus.call(this, options);
  };
}

provideFileUrls(SITE_ID, (path) => dress?.files.get(path));

const page: TablePage = {
  speak(code) {
    language = code;
    draw(content);
  },
  serve(next) {
    owner = next;
    leaveFocusOutside();
  },
  show(showing, changed) {
    dress = changed ?? dress;
    if (owner === undefined || dress === undefined) return;
    if (changed === undefined && host?.frame.view.seat === showing.view.seat) return host.show(showing);
    host = new PlaytestHost(owner, showing);
    draw(
      <GameLook siteId={SITE_ID} rules={dress.rules} icons={dress.icons}>
        <PlaytestTable key={host.key} host={host} />
      </GameLook>,
    );
  },
  watch(save, worn, onClose) {
    dress = worn;
    // The viewer has no use for Escape, and the dialog around this frame cannot hear it.
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape" && document.querySelector("[role=dialog]") === null) onClose();
    };
    addEventListener("keydown", onKey, true);
    draw(<ReplayScreen save={save} siteId={SITE_ID} icons={worn.icons} onClose={() => onClose()} />);
  },
};

expose(page, windowEndpoint(parent, self, location.origin), [location.origin]);
