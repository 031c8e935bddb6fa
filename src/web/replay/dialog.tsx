import type { ReactNode } from "react";
import { LanguageSwitch, SoundSwitch } from "../settings/controls.tsx";
import { useWords } from "../settings/settings.tsx";
import { HowToPlay, Log } from "../table/dialogs/reference.tsx";
import { useFrame } from "../table/frame-context.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useReplayWords } from "./words.ts";

export type ReplayDialogName = "menu" | "log" | "rules";

interface DialogProps {
  readonly name: ReplayDialogName;
  /** Undefined closes it. */
  open(name: ReplayDialogName | undefined): void;
}

function Menu({ open }: DialogProps): ReactNode {
  const words = useWords();
  const { keys: does, keyNames } = useReplayWords();
  const shortcuts = [
    [does.toggle, words.spaceKey, "K"],
    [does.step, "←", "→"],
    [does.leap, keyNames.pageUp, keyNames.pageDown],
    [does.ends, keyNames.home, keyNames.end],
    [does.speed, "-", "+"],
    [does.seat, "V"],
    [words.log, "L"],
    [words.rules, "R"],
    [words.sound, "M"],
  ];
  return (
    <div className="menu">
      <div className="setting-pair">
        <LanguageSwitch />
        <SoundSwitch />
      </div>
      <div className="menu-buttons">
        {(["log", "rules"] as const).map((page) => (
          <button key={page} type="button" className="button" onClick={() => open(page)}>
            {words[page]}
          </button>
        ))}
      </div>
      <h3>{words.shortcuts}</h3>
      <dl className="shortcuts">
        {shortcuts.map(([purpose, ...keys]) => (
          <div key={purpose}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{purpose}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function ReplayDialog(props: DialogProps): ReactNode {
  const { name, open } = props;
  const { view } = useFrame();
  return (
    <Dialog title={useWords()[name]} onClose={() => open(undefined)}>
      {name === "menu" && <Menu {...props} />}
      {name === "log" && <Log view={view} />}
      {name === "rules" && <HowToPlay />}
    </Dialog>
  );
}
