import { type ReactNode, Suspense, useMemo, useState } from "react";
import { BACK } from "../../../lang/looks/faces.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import type { Definition } from "../../../lang/rules/rules.ts";
import type { Face } from "../../../lang/table/face-schema.ts";
import { CardBack, CardFace } from "../../table/cards/card-face.tsx";
import { type Kit, useKit } from "../../table/kit.ts";
import { printed } from "../../table/reading/readings.ts";
import { useStudio } from "../context.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { Field } from "../ui/fields.tsx";
import { GameScope, StaleNotice, WithGame } from "../ui/game-scope.tsx";
import { Button, Callout, Page, Section } from "../ui/pieces.tsx";
import { BoxForm } from "./box-form.tsx";
import { removeFace } from "./face-file.ts";
import { FaceForm, IconsForm } from "./face-form.tsx";
import { Stage } from "./stage.tsx";
import { starterFace } from "./starter.ts";
import { type FaceWriter, useDeclaredFaces, useFaceWriter, wholeFace } from "./use-face.ts";
import { useFaceWords } from "./words.ts";
import "./faces.css";

const MOST_SAMPLES = 300;

interface CardType {
  readonly label: string;
  readonly cards: Definition[];
}

/** The kinds that have rows, the commonest first, and then the tags. */
function typesOf({ rules, label }: Kit): Map<string, CardType> {
  const rows = rules.definitions.filter(({ listed }) => listed);
  const lineages = new Map(rules.kinds.map(({ id, lineage }) => [id, lineage]));
  const kinds = rules.kinds.map(
    ({ id }) =>
      [id, { label: label("kind", id), cards: rows.filter(({ kind }) => lineages.get(kind)?.includes(id)) }] as const,
  );
  const tags = rules.tags.map(
    ({ id }) => [id, { label: label("tag", id), cards: rows.filter((row) => row.tags.includes(id)) }] as const,
  );
  const sorted = kinds.toSorted(([, one], [, other]) => other.cards.length - one.cards.length);
  return new Map([...sorted, ...tags].filter(([, { cards }]) => cards.length > 0));
}

interface EditorProps {
  readonly name: string;
  readonly face: Face;
  readonly sample: Definition | undefined;
  readonly writer: FaceWriter;
}

function Editor({ name, face, sample, writer }: EditorProps): ReactNode {
  const [words, { rules }] = [useFaceWords(), useKit()];
  const whole = useMemo(() => wholeFace(rules, name, face), [rules, name, face]);
  const [chosen, setChosen] = useState("name");
  const boxes = Object.keys(whole.boxes ?? {});
  const selected = boxes.includes(chosen) ? chosen : boxes[0];
  return (
    <div className="faces-layout">
      <div className="st-stack faces-stage">
        <Suspense>
          <Stage
            face={whole}
            sample={sample}
            selected={selected}
            onSelect={setChosen}
            onPlace={(id, at) => writer.edit([["boxes", id, "at"], at])}
          />
        </Suspense>
      </div>
      <div className="st-stack">
        <BoxForm name={name} face={face} whole={whole} selected={selected} writer={writer} onSelect={setChosen} />
        <FaceForm face={whole} writer={writer} />
        <IconsForm face={face} writer={writer} />
        <div className="st-row">
          <Button glyph="trash" tone="danger" onClick={() => writer.rewrite((text) => removeFace(text, name))}>
            {words.removeFace}
          </Button>
        </div>
      </div>
    </div>
  );
}

function Faces({ game }: { readonly game: CheckedGame }): ReactNode {
  const [words, kit, { open }] = [useFaceWords(), useKit(), useStudio()];
  const declared = useDeclaredFaces(game);
  const types = useMemo(() => typesOf(kit), [kit]);
  const names = [...new Set([...types.keys(), ...(declared?.keys() ?? []), BACK])];
  const [chosen, setChosen] = useState(() => names.find((id) => declared?.has(id)) ?? names[0] ?? BACK);
  const name = names.includes(chosen) ? chosen : BACK;
  const cards = name === BACK ? [] : ((types.get(name) ?? [...types.values()][0])?.cards ?? []);
  const [sampleId, setSampleId] = useState<string>();
  const sample = cards.find(({ id }) => id === sampleId) ?? cards[0];
  const { file = GAME_FILE, face } = declared?.get(name) ?? {};
  const writer = useFaceWriter(file, name);
  const isBroken = declared === undefined || (declared.has(name) && face === undefined);
  const labelOf = (id: string): string => (id === BACK ? words.back : (types.get(id)?.label ?? id));
  const actions = (
    <>
      <Field label={words.faceOf}>
        <select value={name} onChange={({ target }) => setChosen(target.value)}>
          {names.map((id) => (
            <option key={id} value={id}>
              {declared?.has(id) ? words.designed(labelOf(id)) : labelOf(id)}
            </option>
          ))}
        </select>
      </Field>
      {sample && (
        <Field label={words.sample}>
          <select value={sample.id} onChange={({ target }) => setSampleId(target.value)}>
            {cards.slice(0, MOST_SAMPLES).map(({ id }) => (
              <option key={id} value={id}>
                {kit.label("definition", id)}
              </option>
            ))}
          </select>
        </Field>
      )}
    </>
  );
  return (
    <Page title={words.title} about={words.about} actions={actions}>
      <StaleNotice />
      {isBroken && (
        <Callout tone="error">
          <p>{words.broken}</p>
          <Button onClick={() => open({ file, line: 1, column: 1 }, "rules")}>{words.openRules}</Button>
        </Callout>
      )}
      {face && <Editor key={name} name={name} face={face} sample={sample} writer={writer} />}
      {!face && !isBroken && (
        <div className="faces-layout">
          <div className="faces-mat faces-usual" aria-hidden="true">
            {sample ? <CardFace shown={printed(kit, kit.rules.params, sample.id)} /> : <CardBack />}
          </div>
          <Section title={words.noFace(labelOf(name))} about={words.aboutNew}>
            <div className="st-row">
              <Button glyph="plus" tone="primary" onClick={() => writer.edit(...starterFace(kit, name, cards))}>
                {words.design}
              </Button>
            </div>
          </Section>
        </div>
      )}
    </Page>
  );
}

export default function FacesPanel(): ReactNode {
  return (
    <WithGame>
      {(game) => (
        <GameScope game={game}>
          <Faces game={game} />
        </GameScope>
      )}
    </WithGame>
  );
}
