import { memo, type ReactNode, useState } from "react";
import { formatPlace } from "../../../lang/problems.ts";
import { PICTURES_FOLDER } from "../../../lang/read/pictures.ts";
import { messageOf } from "../../message-of.ts";
import { CardFace } from "../../table/cards/card-face.tsx";
import { useFrame } from "../../table/frame-context.ts";
import { useKit } from "../../table/kit.ts";
import { describeWhole, notesOf } from "../../table/reading/descriptions.ts";
import { printed } from "../../table/reading/readings.ts";
import { useNotify } from "../../ui/notices.tsx";
import { themeVariables } from "../../ui/theme.ts";
import { useProject, useProjectState } from "../context.ts";
import { addPictures, PICTURE_FILES } from "../pictures/add.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { headingFor } from "../project/sheets.ts";
import { Guard } from "../shell/pane.tsx";
import { GameScope } from "../ui/game-scope.tsx";
import { Glyph } from "../ui/glyph.tsx";
import { Button, Callout } from "../ui/pieces.tsx";
import { IconPicker } from "./icon-picker.tsx";
import { cardIdOf } from "./row-edits.ts";
import type { SheetControl } from "./sheet.types.ts";
import { useCardsWords } from "./words.ts";
import "./preview.css";

interface Drawn {
  readonly game: CheckedGame;
  readonly id: string;
}

function Face({ id }: { readonly id: string }): ReactNode {
  const [kit, { view }] = [useKit(), useFrame()];
  const shown = printed(kit, view.params, id);
  return (
    <>
      <div
        className="st-stage"
        style={themeVariables(kit.layout.theme)}
        role="img"
        aria-label={describeWhole(kit, view, shown)}
      >
        <CardFace shown={shown} />
      </div>
      <dl className="st-notes">
        {notesOf(kit, view, shown).map(({ title, text }) => (
          <div key={text}>
            <dt>{title}</dt> <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

const Picture = memo(function Picture({ game, id }: Drawn): ReactNode {
  return (
    <GameScope game={game}>
      <Face id={id} />
    </GameScope>
  );
});

/** While its name is being typed the game does not know the card yet, so the last picture of the row stays. */
function useDrawn({ row, index, naming, column }: SheetControl): Drawn | undefined {
  const game = useProjectState("game");
  const [last, setLast] = useState<Drawn & { readonly index: number }>();
  const wanted = row && cardIdOf(row, naming);
  const definition = game?.rules.definitions.find(({ id }) => id === wanted);
  const id = (column?.heading.includes("+") && definition?.upgrade) || definition?.id;
  if (game === undefined || id === undefined) return last?.index === index ? last : undefined;
  if (last?.game !== game || last.id !== id || last.index !== index) setLast({ game, id, index });
  return { game, id };
}

function Looks({ control }: { readonly control: SheetControl }): ReactNode {
  const [words, project, notify] = [useCardsWords(), useProject(), useNotify()];
  const [picking, setPicking] = useState(false);
  const { row, file, index, naming } = control;
  const cell = (name: string): string => row?.cells.get(headingFor(project, file, name)) ?? "";
  async function choosePicture(picture: File | undefined): Promise<void> {
    if (picture === undefined || row === undefined) return;
    const name = picture.name.replace(/^.*(?=\.\w+$)/, () => cardIdOf(row, naming));
    const refused = await addPictures(project, [new File([picture], name)]);
    if (refused.length > 0) notify(words.notPicture(picture.name));
    else if (cell("image") !== "") control.set("image", `${PICTURES_FOLDER}/${name}`);
  }
  return (
    <div className="st-looks">
      <Button glyph="search" onClick={() => setPicking(true)}>
        {words.icon}
      </Button>
      <label className="st-button">
        <i
          className="st-swatch"
          style={{ background: /^#[\da-f]{6}$/i.test(cell("color")) ? cell("color") : undefined }}
        />
        {words.color}
        <input
          type="color"
          value={/^#[\da-f]{6}$/i.test(cell("color")) ? cell("color") : "#808080"}
          onChange={({ target }) => control.set("color", target.value, `color ${file} ${index}`)}
        />
      </label>
      <label className="st-button">
        <Glyph name="image" />
        {words.picture}
        <input
          type="file"
          accept={PICTURE_FILES}
          onChange={({ target }) => {
            choosePicture(target.files?.[0]).catch((error: unknown) => notify(messageOf(error)));
            target.value = "";
          }}
        />
      </label>
      {picking && (
        <IconPicker
          onClose={() => setPicking(false)}
          onPick={(name) => {
            control.set("icon", name);
            setPicking(false);
          }}
        />
      )}
    </div>
  );
}

export function Preview({ control }: { readonly control: SheetControl }): ReactNode {
  const [words, drawn] = [useCardsWords(), useDrawn(control)];
  const hasError = useProjectState("problems").some(({ severity }) => severity === "error");
  const { row, index, problems, sheet } = control;
  const blank = (message: string): ReactNode => (
    <div className="st-stage">
      <p className="st-blank-card">{message}</p>
    </div>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <section className="st-preview" aria-label={words.preview} data-stale={hasError} tabIndex={0}>
      <Guard subject={row} fallback={blank}>
        {drawn ? <Picture game={drawn.game} id={drawn.id} /> : blank(row && hasError ? words.notYet : "")}
      </Guard>
      <div className="st-preview-facts">
        {problems.get(index)?.map((problem) => (
          <Callout key={formatPlace(problem) + problem.message} tone={problem.severity}>
            <span lang="en">{problem.message}</span>
          </Callout>
        ))}
        {drawn && hasError && <p className="st-muted">{words.stale}</p>}
        {row && sheet.format && <Looks control={control} />}
        {sheet.format === undefined && <Callout tone="info">{words.workbook}</Callout>}
      </div>
      {sheet.format && <p className="st-muted st-keys">{words.keys}</p>}
    </section>
  );
}
