import { type ReactNode, useMemo, useState } from "react";
import { columnNames, sizeOf } from "../../../lang/looks/faces.ts";
import type { Box, Face } from "../../../lang/table/face-schema.ts";
import { useKit } from "../../table/kit.ts";
import { Button, Field, Section, Toggle } from "../ui/pieces.tsx";
import { moveBox } from "./face-file.ts";
import { useOffers } from "./face-form.tsx";
import { ChoiceField, ColorField, NumberField, named, TextField } from "./fields.tsx";
import type { FaceWriter } from "./use-face.ts";
import { useFaceWords } from "./words.ts";

interface Props {
  readonly name: string;
  /** As it is written, and with what it takes from others. */
  readonly face: Face;
  readonly whole: Face;
  readonly selected: string | undefined;
  readonly writer: FaceWriter;
  onSelect(box: string): void;
}

interface BoxProps {
  readonly id: string;
  readonly box: Box;
  readonly columns: readonly string[];
  readonly writer: FaceWriter;
}

const SOURCES = ["column", "text", "image"] as const;

function Content({ id, box, columns, writer: { edit } }: BoxProps): ReactNode {
  const [words, { pictures }, { wording }] = [useFaceWords(), useOffers(), useKit()];
  const source = SOURCES.find((key) => box[key] !== undefined) ?? "column";
  const first = { column: undefined, text: "", image: pictures[0] ?? "picture.png" };
  const set = (value: unknown, ...path: string[]): boolean => edit([["boxes", id, source, ...path], value]);
  const { text } = box;
  return (
    <>
      <ChoiceField
        label={words.shows}
        value={source}
        options={words.sources}
        onChange={(chosen) =>
          edit(...SOURCES.map((key) => [["boxes", id, key], key === chosen ? first[key] : undefined] as const))
        }
      />
      {source === "column" && (
        <ChoiceField
          label={words.sources.column}
          value={box.column ?? id}
          options={{ [id]: words.noColumn, ...named(columns) }}
          onChange={(column) => set(column === id ? undefined : column)}
        />
      )}
      {source === "text" && (
        <TextField
          label={words.sources.text}
          value={typeof text === "object" ? text[wording.language] : text}
          placeholder={`{${columns.at(-1)}}`}
          onChange={(typed = "") => (typeof text === "object" ? set(typed, wording.language) : set(typed))}
        />
      )}
      {source === "image" && (
        <TextField
          label={words.sources.image}
          value={box.image}
          suggestions={pictures}
          onChange={(path) => path !== undefined && set(path)}
        />
      )}
    </>
  );
}

function BoxFields(props: BoxProps): ReactNode {
  const { id, box, writer } = props;
  const [words, { fonts, icons }] = [useFaceWords(), useOffers()];
  const set =
    (key: keyof Box) =>
    (value: unknown): boolean =>
      writer.edit([["boxes", id, key], value]);
  const at = box.at ?? [0, 0, 10, 10];
  const isText = box.image === undefined && (box.text !== undefined || (box.column ?? id) !== "art");
  return (
    <>
      <div className="faces-fields" data-narrow>
        {words.at.map((label, index) => (
          <NumberField
            key={label}
            label={label}
            value={at[index]}
            onChange={(value) => value !== undefined && (index < 2 || value > 0) && set("at")(at.with(index, value))}
          />
        ))}
      </div>
      <div className="faces-fields">
        <Content {...props} />
        {isText && (
          <>
            <ChoiceField label={words.font} value={box.font} options={fonts} onChange={set("font")} />
            <NumberField label={words.typeSize} value={box.size} onChange={set("size")} />
            <ChoiceField
              label={words.align}
              value={box.align ?? "center"}
              options={words.aligns}
              onChange={set("align")}
            />
            <ChoiceField
              label={words.valign}
              value={box.valign ?? "middle"}
              options={words.valigns}
              onChange={set("valign")}
            />
            <TextField label={words.icon} value={box.icon} suggestions={icons} onChange={set("icon")} />
            <ColorField label={words.color} value={box.color} onChange={set("color")} />
          </>
        )}
        <ColorField label={words.fill} value={box.fill} onChange={set("fill")} />
        <ColorField label={words.border} value={box.border} onChange={set("border")} />
        <ChoiceField
          label={words.shape}
          value={box.shape ?? "rounded"}
          options={words.shapes}
          onChange={set("shape")}
        />
      </div>
      {isText && (
        <div className="st-row faces-toggles">
          <Toggle label={words.bold} checked={box.bold ?? (box.column ?? id) === "name"} onChange={set("bold")} />
          <Toggle label={words.italic} checked={box.italic ?? false} onChange={set("italic")} />
          <Toggle label={words.pips} checked={box.pips ?? false} onChange={set("pips")} />
        </div>
      )}
    </>
  );
}

export function BoxForm({ name, face, whole, selected = "", writer, onSelect }: Props): ReactNode {
  const [words, { rules }] = [useFaceWords(), useKit()];
  const columns = useMemo(() => columnNames(rules), [rules]);
  const [wanted, setWanted] = useState("");
  const { boxes = {} } = whole;
  const box = boxes[selected];
  const written = Object.keys(face.boxes ?? {});
  const order = written.indexOf(selected);
  const add = (): void => {
    const { width, height } = sizeOf(whole);
    const at = [width / 4, height * 0.4, width / 2, height / 10].map(Math.round);
    const content = columns.includes(wanted) ? { column: wanted } : { text: words.newText };
    const stem = content.column ?? "label";
    let id = stem;
    for (let count = 2; Object.hasOwn(boxes, id); count++) id = `${stem}${count}`;
    if (writer.edit([["boxes", id], { at, ...(id !== content.column && content) }])) onSelect(id);
  };
  const move = (step: 1 | -1): boolean => writer.rewrite((text) => moveBox(text, name, selected, step));
  return (
    <Section title={words.boxes} about={words.aboutBoxes}>
      <div className="st-row">
        {Object.keys(boxes).map((id) => (
          <Button key={id} aria-pressed={id === selected} onClick={() => onSelect(id)}>
            {id}
          </Button>
        ))}
      </div>
      {box && <BoxFields key={selected} id={selected} box={box} columns={columns} writer={writer} />}
      {order >= 0 && (
        <div className="st-row">
          <Button aria-disabled={order === 0} onClick={() => move(-1)}>
            {words.backward}
          </Button>
          <Button aria-disabled={order === written.length - 1} onClick={() => move(1)}>
            {words.forward}
          </Button>
          <Button glyph="trash" tone="quiet" onClick={() => writer.edit([["boxes", selected], undefined])}>
            {words.removeBox}
          </Button>
        </div>
      )}
      <div className="faces-line faces-add">
        <Field label={words.newBox}>
          <select value={wanted} onChange={({ target }) => setWanted(target.value)}>
            <option value="">{words.sources.text}</option>
            {columns.map((column) => (
              <option key={column}>{column}</option>
            ))}
          </select>
        </Field>
        <Button glyph="plus" onClick={add}>
          {words.addBox}
        </Button>
      </div>
    </Section>
  );
}
