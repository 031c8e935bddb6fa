import { type ReactNode, useEffect, useState } from "react";
import { LanguageSwitch } from "../../settings/controls.tsx";
import { useSettings } from "../../settings/settings.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { IconsContext, Illustration } from "../../ui/icon.tsx";
import { themeVariables } from "../../ui/theme.ts";
import { inLanguage } from "../../words/languages.ts";
import { useProject, useProjectState } from "../context.ts";
import type { Project } from "../project/project.ts";
import { packZip } from "../project/zip.ts";
import { Glyph } from "../ui/glyph.tsx";
import { Button, GlyphButton } from "../ui/pieces.tsx";
import { RenameForm } from "./rename-form.tsx";
import { useShellWords } from "./words.ts";

export function downloadProject({ state, folder }: Project): void {
  download(`${state.game?.rules.about.id ?? folder ?? "game"}.zip`, packZip(state.files), "application/zip");
}

export function TopBar({ children }: { readonly children: ReactNode }): ReactNode {
  const [words, { language }, project] = [useShellWords(), useSettings(), useProject()];
  const [game, canUndo, canRedo] = [useProjectState("game"), useProjectState("canUndo"), useProjectState("canRedo")];
  const [menuIsOpen, openMenu] = useState(false);
  const { folder } = project;
  const name = inLanguage(game?.rules.about.name ?? {}, language) || folder || words.untitled;
  const theme = game?.rules.about.table.theme;
  useEffect(() => {
    document.title = `${name} · ${words.studio}`;
  }, [name, words]);

  return (
    <header className="st-top">
      <span className="st-crest" style={themeVariables(theme)}>
        <IconsContext value={game?.icons ?? {}}>
          <Illustration name={theme?.emblem} />
        </IconsContext>
      </span>
      <h1>{name}</h1>
      {children}
      <GlyphButton glyph="undo" label={words.undo} aria-disabled={!canUndo} onClick={() => project.travel("undo")} />
      <GlyphButton glyph="redo" label={words.redo} aria-disabled={!canRedo} onClick={() => project.travel("redo")} />
      <GlyphButton glyph="menu" label={words.menu} onClick={() => openMenu(true)} />
      {menuIsOpen && (
        <Dialog title={name} onClose={() => openMenu(false)}>
          <p className="st-muted">{folder === undefined ? words.keptInBrowser : words.keptInFolder(folder)}</p>
          {game && <RenameForm name={name} onDone={() => openMenu(false)} />}
          <Button glyph="download" onClick={() => downloadProject(project)}>
            {words.downloadZip}
          </Button>
          {folder === undefined && (
            <a className="st-button" href="./">
              <Glyph name="folder" />
              {words.allProjects}
            </a>
          )}
          <LanguageSwitch />
        </Dialog>
      )}
    </header>
  );
}
