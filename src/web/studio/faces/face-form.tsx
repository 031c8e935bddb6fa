import { type ReactNode, useState } from "react";
import { CARD_SIZES, sizeOf } from "../../../lang/looks/faces.ts";
import { isPicture } from "../../../lang/read/file-types.ts";
import type { Face } from "../../../lang/table/face-schema.ts";
import { useKit } from "../../table/kit.ts";
import { useProjectState } from "../context.ts";
import { Field } from "../ui/fields.tsx";
import { Button, GlyphButton, Section } from "../ui/pieces.tsx";
import { ChoiceField, ColorField, NumberField, named, TextField } from "./fields.tsx";
import type { FaceWriter } from "./use-face.ts";
import { useFaceWords } from "./words.ts";

interface Props {
  readonly face: Face;
  readonly writer: FaceWriter;
}

const FRAMES = ["iron", "bronze", "silver", "gold", "card", "none"];

/** What the fields of a face and of its boxes offer. */
export function useOffers(): { fonts: Record<string, string>; pictures: string[]; icons: string[] } {
  const [words, { layout, rules }] = [useFaceWords(), useKit()];
  return {
    fonts: { "": words.usual, ...words.fonts, ...named(Object.keys(layout.theme.fonts ?? {})) },
    pictures: [...useProjectState("files").keys()].filter(isPicture).slice(0, 200),
    icons: [...rules.stats, ...rules.tags].flatMap(({ id, look }) => (look.icon === undefined ? [] : id)),
  };
}

export function FaceForm({ face, writer: { edit } }: Props): ReactNode {
  const [words, { fonts, pictures }] = [useFaceWords(), useOffers()];
  const set =
    (key: keyof Face) =>
    (value: unknown): boolean =>
      edit([[key], value]);
  const { width, height } = sizeOf(face);
  const sizes = Object.entries(CARD_SIZES).map(([id, size]) => [id, `${words.sizes[id]}, ${size.join(" × ")}`]);
  const isOwn = Array.isArray(face.size);
  return (
    <Section title={words.card}>
      <div className="faces-fields">
        <ChoiceField
          label={words.size}
          value={typeof face.size === "object" ? "own" : (face.size ?? "poker")}
          options={{ ...Object.fromEntries(sizes), own: words.ownSize }}
          onChange={(size) => set("size")(size === "own" ? [width, height] : size)}
        />
        <ChoiceField label={words.font} value={face.font} options={fonts} onChange={set("font")} />
        {isOwn && <NumberField label={words.at[2]} value={width} onChange={(value) => set("size")([value, height])} />}
        {isOwn && <NumberField label={words.at[3]} value={height} onChange={(value) => set("size")([width, value])} />}
        <ColorField label={words.frame} value={face.frame} words={FRAMES} onChange={set("frame")} />
        <ColorField label={words.background} value={face.background} onChange={set("background")} />
      </div>
      <TextField label={words.image} value={face.image} suggestions={pictures} onChange={set("image")} />
    </Section>
  );
}

export function IconsForm({ face: { icons = {} }, writer: { edit } }: Props): ReactNode {
  const [words, { icons: offered }] = [useFaceWords(), useOffers()];
  const [word, setWord] = useState("");
  const key = word.trim();
  return (
    <Section title={words.icons} about={words.aboutIcons}>
      {Object.entries(icons).map(([text, icon]) => (
        <div key={text} className="faces-line">
          <TextField
            label={words.iconFor(text)}
            value={icon}
            suggestions={offered}
            onChange={(name) => name !== undefined && edit([["icons", text], name])}
          />
          <GlyphButton glyph="trash" label={words.remove(text)} onClick={() => edit([["icons", text], undefined])} />
        </div>
      ))}
      <form
        className="faces-line"
        onSubmit={(event) => {
          event.preventDefault();
          if (key !== "" && edit([["icons", key], offered.includes(key) ? key : "round-star"])) setWord("");
        }}
      >
        <Field label={words.word}>
          <input value={word} placeholder={offered[0] ?? "{T}"} onChange={({ target }) => setWord(target.value)} />
        </Field>
        <Button type="submit" glyph="plus">
          {words.addIcon}
        </Button>
      </form>
    </Section>
  );
}
