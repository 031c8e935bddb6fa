import type { ReactNode } from "react";
import { LanguageAndSound } from "../settings/controls.tsx";
import { useWords } from "../settings/settings.tsx";
import { HowToPlay, Log } from "../table/dialogs/reference.tsx";
import { useFrame } from "../table/frame-context.ts";
import { Dialog } from "../ui/dialog.tsx";
import { ShortcutList } from "../ui/keys.tsx";
import { menuButton } from "../ui/menu-button.tsx";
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
    { does: does.toggle, keys: [words.spaceKey, "K"] },
    { does: does.step, keys: ["←", "→"] },
    { does: does.leap, keys: [keyNames.pageUp, keyNames.pageDown] },
    { does: does.ends, keys: [keyNames.home, keyNames.end] },
    { does: does.speed, keys: ["-", "+"] },
    { does: does.seat, keys: ["V"] },
    { does: words.log, keys: ["L"] },
    { does: words.rules, keys: ["R"] },
    { does: words.sound, keys: ["M"] },
  ];
  return (
    <div className="menu">
      <LanguageAndSound />
      <div className="menu-buttons">
        {(["log", "rules"] as const).map((page) => menuButton(words[page], () => open(page)))}
      </div>
      <h3>{words.shortcuts}</h3>
      <ShortcutList shortcuts={shortcuts} />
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
