import { type ReactNode, useEffectEvent, useLayoutEffect, useReducer, useRef, useState } from "react";
import type { EditableSheet } from "../../../lang/edit/sheet.ts";
import { DEFAULT_SHEET } from "../../../lang/read/sheets/sheets.ts";
import { IconsContext } from "../../ui/icon.tsx";
import { type Target, useProject, useProjectState, useStudio } from "../context.ts";
import { sheetIn } from "../project/sheets.ts";
import { WithGame } from "../ui/game-scope.tsx";
import { Glyph } from "../ui/glyph.tsx";
import { Button, EmptyState, GlyphButton } from "../ui/pieces.tsx";
import { ColumnDialog } from "./column-dialog.tsx";
import { Grid } from "./grid.tsx";
import { Preview } from "./preview.tsx";
import { useSheet } from "./use-sheet.ts";
import { useCardsWords } from "./words.ts";
import "./cards.css";
import "./grid.css";

const NO_ICONS = {};

interface SheetViewProps {
  readonly file: string;
  readonly sheet: EditableSheet;
  readonly target: Target | undefined;
  redraw(): void;
}

function SheetView({ file, sheet, target, redraw }: SheetViewProps): ReactNode {
  const [words, studio, game] = [useCardsWords(), useStudio(), useProjectState("game")];
  const control = useSheet(file, sheet, redraw);
  const grid = useRef<HTMLDivElement>(null);
  const [widening, setWidening] = useState(false);
  const { shown, query, row } = control;
  const reveal = useEffectEvent((place: Target): void => {
    if (control.reveal(place)) grid.current?.focus();
    else studio.open(place, "rules");
  });
  useLayoutEffect(() => {
    if (target) reveal(target);
  }, [target]);
  const thenGrid = (act: () => void) => (): void => {
    if (row) act();
    grid.current?.focus();
  };

  return (
    <>
      <div className="st-toolbar">
        {sheet.format && (
          <>
            <Button glyph="plus" tone="primary" onClick={control.add}>
              {words.add}
            </Button>
            <GlyphButton
              glyph="copy"
              label={words.duplicate}
              aria-disabled={!row}
              onClick={thenGrid(control.duplicate)}
            />
            <GlyphButton glyph="trash" label={words.remove} aria-disabled={!row} onClick={thenGrid(control.remove)} />
            <GlyphButton glyph="column" label={words.addColumn} onClick={() => setWidening(true)} />
            <GlyphButton
              glyph="code"
              label={words.asText}
              onClick={() => studio.open({ file, line: 1, column: 1 }, "rules")}
            />
          </>
        )}
        <label className="st-search">
          <Glyph name="search" />
          <input
            type="search"
            aria-label={words.search}
            placeholder={words.search}
            value={query}
            onChange={(event) => control.search(event.target.value)}
          />
          <output className="st-muted">
            {query ? words.found(shown.length, sheet.rows.length) : words.cards(shown.length)}
          </output>
        </label>
      </div>
      <IconsContext value={game?.icons ?? NO_ICONS}>
        <Grid control={control} ref={grid}>
          {sheet.rows.length === 0 && <EmptyState glyph="card" title={words.noCards} about={words.noCardsAbout} />}
          {sheet.rows.length > 0 && shown.length === 0 && <EmptyState glyph="search" title={words.noMatch} />}
        </Grid>
      </IconsContext>
      <Preview control={control} />
      {widening && (
        <ColumnDialog
          headings={sheet.headings}
          onClose={() => setWidening(false)}
          onAdd={(heading) => {
            control.addColumn(heading);
            setWidening(false);
          }}
        />
      )}
    </>
  );
}

export default function CardsPanel(): ReactNode {
  const [words, project, studio] = [useCardsWords(), useProject(), useStudio()];
  const [{ sheets }, problems] = [useProjectState("outline"), useProjectState("problems")];
  useProjectState("files");
  // A new column of a YAML sheet changes no text until one of its cells is filled.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [chosen, setChosen] = useState<{ readonly file: string; readonly target?: Target }>();
  const [handled, setHandled] = useState<Target>();
  if (studio.target?.panel === "cards" && studio.target !== handled) {
    setHandled(studio.target);
    setChosen({ file: studio.target.file, target: studio.target });
  }

  const file = (sheets.find((each) => each.file === chosen?.file) ?? sheets[0])?.file;
  if (file === undefined) {
    const start = (): void => project.write(DEFAULT_SHEET, project.text(DEFAULT_SHEET) ?? "name,effect,icon,color\n");
    return (
      <WithGame current>
        {() => (
          <EmptyState glyph="grid" title={words.noSheet}>
            <Button tone="primary" onClick={start}>
              {words.startSheet}
            </Button>
          </EmptyState>
        )}
      </WithGame>
    );
  }
  const sheet = sheetIn(project, file);
  const faulty = new Set(problems.filter(({ severity }) => severity === "error").map((problem) => problem.file));
  return (
    <div className="st-cards">
      <nav className="st-sheets" aria-label={words.sheets}>
        {sheets.map((each) => (
          <button
            key={each.file}
            type="button"
            aria-current={each.file === file}
            onClick={() => setChosen({ file: each.file })}
          >
            {faulty.has(each.file) && <Glyph name="error" />}
            {each.file}
          </button>
        ))}
      </nav>
      {sheet === undefined ? (
        <EmptyState
          glyph="warning"
          title={words.unreadable}
          about={problems.find((each) => each.file === file)?.message}
        >
          <Button onClick={() => studio.open({ file, line: 1, column: 1 }, "rules")}>{words.asText}</Button>
        </EmptyState>
      ) : (
        <SheetView key={file} file={file} sheet={sheet} target={chosen?.target} redraw={redraw} />
      )}
    </div>
  );
}
