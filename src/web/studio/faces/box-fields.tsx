import type { ReactNode } from "react";
import type { Box } from "../../../lang/table/face-schema.ts";
import { useKit } from "../../table/kit.ts";
import { Toggle } from "../ui/fields.tsx";
import { useOffers } from "./face-form.tsx";
import { ChoiceField, ColorField, NumberField, named, TextField } from "./fields.tsx";
import type { FaceWriter } from "./use-face.ts";
import { useFaceWords } from "./words.ts";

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

export function BoxFields(props: BoxProps): ReactNode {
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
