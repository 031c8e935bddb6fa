import { type ReactNode, useMemo, useState } from "react";
import { columnNames, sizeOf } from "../../../lang/looks/faces.ts";
import type { Face } from "../../../lang/table/face-schema.ts";
import { useKit } from "../../table/kit.ts";
import { Field } from "../ui/fields.tsx";
import { Button, Section } from "../ui/pieces.tsx";
import { BoxFields } from "./box-fields.tsx";
import { moveBox } from "./face-file.ts";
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
