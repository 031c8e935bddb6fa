import type { ReactNode } from "react";
import { useSettings } from "../settings/settings.tsx";
import { ToolButton } from "../ui/tool-button.tsx";
import type { Command } from "./choosing/use-keyboard.ts";
import { useFrame } from "./frame-context.ts";
import { useKit } from "./kit.ts";
import { readingsOf } from "./reading/readings.ts";
import { Badges } from "./widgets/stats.tsx";

interface HeaderProps {
  /** The zones that are placed here. */
  readonly children: ReactNode;
  /** Several people share the screen, so it says whose view this is. */
  readonly namesSeat: boolean;
  readonly findingHint: boolean;
  /** In place of the hint. */
  readonly tools?: ReactNode;
  run(command: Command | "menu"): void;
}

export function Counters({ namesSeat }: Pick<HeaderProps, "namesSeat">): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { words } = kit;
  return (
    <div className="counters">
      {namesSeat && <p className="own-seat">{words.seat(view.seat + 1)}</p>}
      {Object.entries(kit.rules.about.table.scopes ?? {}).map(([scope, { total, counted = true }]) => {
        const count = view.scopes[scope]?.count ?? 0;
        // Before the first turn, as in a mulligan, there is nothing to count.
        if (count === 0 || !counted) return null;
        return (
          <p key={scope} className="counter" style={{ "--progress": total && count / total }}>
            {`${kit.label("scope", scope)} ${total === undefined || count > total ? count : words.outOf(count, total)}`}
          </p>
        );
      })}
      <Badges holder={view.table} readings={readingsOf(kit, view.params, view.table)} />
    </div>
  );
}

export function Header({ children, namesSeat, findingHint, tools, run }: HeaderProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { words, muted } = useSettings();
  const canUndo = view.canUndo && view.outcome === undefined;
  return (
    <div className="header">
      <h1>{kit.name}</h1>
      <Counters namesSeat={namesSeat} />
      <div className="tools">
        {children}
        {tools}
        <ToolButton glyph="undo" label={words.undo} aria-disabled={!canUndo} onClick={() => run("undo")} />
        {!tools && !kit.rules.about.table.manual && (
          <ToolButton
            glyph="hint"
            label={words.hint}
            aria-disabled={!view.choice}
            aria-busy={findingHint}
            onClick={() => run("hint")}
          />
        )}
        <ToolButton className="roomy" glyph="log" label={words.log} onClick={() => run("log")} />
        <ToolButton className="roomy" glyph="rules" label={words.rules} onClick={() => run("rules")} />
        <ToolButton
          className="roomy"
          glyph={muted ? "muted" : "sound"}
          label={words.sound}
          aria-pressed={!muted}
          onClick={() => run("sound")}
        />
        <ToolButton glyph="menu" label={words.menu} onClick={() => run("menu")} />
      </div>
    </div>
  );
}
