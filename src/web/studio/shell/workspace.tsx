import { type ReactNode, useEffect, useMemo, useState } from "react";
import * as z from "zod/mini";
import { KEYS } from "../../keeping/keys.ts";
import { readLocal, writeLocal } from "../../keeping/local.ts";
import { useSettings } from "../../settings/settings.tsx";
import { useMediaQuery } from "../../ui/use-media-query.ts";
import { type Studio, StudioContext, type Target, useProject } from "../context.ts";
import { PANELS } from "../panels.ts";
import { Glyph } from "../ui/glyph.tsx";
import { Button } from "../ui/pieces.tsx";
import { Alerts } from "./alerts.tsx";
import { Pane } from "./pane.tsx";
import { StatusBar } from "./status-bar.tsx";
import { TopBar } from "./top-bar.tsx";
import { useShellWords } from "./words.ts";

const COMPANION = PANELS.find(({ role }) => role === "companion")?.id;

const isEditor = (id: string): boolean => PANELS.find((panel) => panel.id === id)?.role === "editor";
const addressedPanel = (): string => PANELS.find(({ id }) => `#${id}` === location.hash)?.id ?? "cards";

/** Text fields keep their own undo. */
function useUndoKeys(): void {
  const project = useProject();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { target, ctrlKey, metaKey, shiftKey } = event;
      const key = event.key.toLowerCase();
      // The browser would offer to save the page, and the game is saved already.
      if ((ctrlKey || metaKey) && key === "s") event.preventDefault();
      if (!(ctrlKey || metaKey) || (key !== "z" && key !== "y") || event.defaultPrevented) return;
      if (target instanceof Element && target.closest("input, textarea, [contenteditable], [role=dialog]")) return;
      event.preventDefault();
      project.travel(key === "y" || shiftKey ? "redo" : "undo");
    };
    // A file dropped beside its target would otherwise take the studio's place in the tab.
    const ignoreDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    const listening = new AbortController();
    addEventListener("keydown", onKey, listening);
    addEventListener("dragover", ignoreDrop, listening);
    addEventListener("drop", ignoreDrop, listening);
    return () => listening.abort();
  }, [project]);
}

/** On a phone the bar of panels scrolls. */
const bringIntoSight = (button: HTMLElement | null): void =>
  button?.scrollIntoView({ inline: "center", block: "nearest" });

export function Workspace(): ReactNode {
  const [words, { language }] = [useShellWords(), useSettings()];
  const project = useProject();
  const [current, setCurrent] = useState(addressedPanel);
  const [editor, setEditor] = useState("cards");
  const [target, setTarget] = useState<Target>();
  const [wantsBeside, setBeside] = useState(() => readLocal(KEYS.studioBeside, z.boolean()) ?? false);
  const [opened, setOpened] = useState<readonly string[]>([]);
  const fitsBeside = useMediaQuery("(min-width: 1100px)");
  useUndoKeys();

  if (isEditor(current) && current !== editor) setEditor(current);
  const canSplit = fitsBeside && COMPANION !== undefined && (isEditor(current) || current === COMPANION);
  const shown = canSplit && wantsBeside && COMPANION !== undefined ? [editor, COMPANION] : [current];
  if (shown.some((id) => !opened.includes(id))) setOpened([...new Set([...opened, ...shown])]);

  const studio = useMemo((): Studio => {
    const show = (panel: string): void => {
      history.replaceState(null, "", `#${panel}`);
      setCurrent(panel);
    };
    return {
      target,
      show,
      open({ file, line, column }, asked): void {
        // The grid hands on a place that is in none of its rows.
        const panel = asked ?? (project.state.outline.sheets.some((sheet) => sheet.file === file) ? "cards" : "rules");
        setTarget({ file, line, column, panel });
        show(panel);
      },
    };
  }, [target, project]);

  function toggleBeside(): void {
    writeLocal(KEYS.studioBeside, !wantsBeside);
    setBeside(!wantsBeside);
  }

  return (
    <StudioContext value={studio}>
      <div className="st-workspace">
        <TopBar>
          {canSplit && (
            <Button glyph="beside" tone="quiet" aria-pressed={wantsBeside} onClick={toggleBeside}>
              {words.beside}
            </Button>
          )}
        </TopBar>
        <nav className="st-rail" aria-label={words.panels}>
          {PANELS.map((panel) => (
            <button
              key={panel.id}
              ref={panel.id === current ? bringIntoSight : null}
              type="button"
              aria-current={shown.includes(panel.id) ? "page" : undefined}
              onClick={() => studio.show(panel.id)}
            >
              <Glyph name={panel.glyph} />
              {panel[language]}
            </button>
          ))}
        </nav>
        <main className="st-main">
          <Alerts />
          <div className="st-panes">
            {PANELS.filter(({ id }) => opened.includes(id)).map((panel) => (
              <Pane key={panel.id} panel={panel} active={shown.includes(panel.id)} />
            ))}
          </div>
        </main>
        <StatusBar />
      </div>
    </StudioContext>
  );
}
