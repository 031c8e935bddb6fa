import { type ReactNode, useState } from "react";
import { PICTURES_FOLDER } from "../../../lang/read/pictures.ts";
import type { Definition } from "../../../lang/rules/rules.ts";
import { messageOf } from "../../message-of.ts";
import { useSettings } from "../../settings/settings.tsx";
import { useNotify } from "../../ui/notices.tsx";
import { counted, defineWords } from "../../words/define.ts";
import { type PanelProps, useProject, useProjectState } from "../context.ts";
import { DropZone } from "../ui/drop-zone.tsx";
import { StaleNotice } from "../ui/game-scope.tsx";
import { Button, Callout, GlyphButton, Page, Section } from "../ui/pieces.tsx";
import { addPictures, PICTURE_FILES, picturesIn } from "./add.ts";
import "./pictures.css";

const PAGE = 60;

const usePicturesWords = defineWords(
  {
    title: "Pictures",
    about: "A picture goes on the card that it is named after, so “My Card.png” finds My card.",
    drop: "Add pictures",
    dropAbout: "Drop files or a whole folder here, or choose some. PNG, JPEG, WebP, AVIF, GIF or SVG.",
    notPictures: (names: string): string => `These are damaged or not pictures, and were left out: ${names}`,
    unmatched: "Named after no card",
    unmatchedAbout: "Say which card each one is for, and it takes that card’s name.",
    matched: "On cards",
    coverage: (count: number, all: number): string => `${count} of ${counted(all, "card", "cards")}`,
    cardFor: (file: string): string => `Card for ${file}`,
    chooseCard: "Type a card’s name",
    noSuchCard: (name: string): string => `No card that lacks a picture is called “${name}”.`,
    remove: (file: string): string => `Delete ${file}`,
    more: "Show more",
  },
  {
    title: "Imágenes",
    about: "Cada imagen va a la carta cuyo nombre lleva: «Mi Carta.png» encuentra a Mi carta.",
    drop: "Añadir imágenes",
    dropAbout: "Suelta aquí archivos o una carpeta entera, o elígelos. PNG, JPEG, WebP, AVIF, GIF o SVG.",
    notPictures: (names) => `Estos archivos están dañados o no son imágenes, y se omitieron: ${names}`,
    unmatched: "Sin el nombre de una carta",
    unmatchedAbout: "Di para qué carta es cada una, y tomará su nombre.",
    matched: "En cartas",
    coverage: (count, all) => `${count} de ${counted(all, "carta", "cartas")}`,
    cardFor: (file) => `Carta para ${file}`,
    chooseCard: "Escribe el nombre de una carta",
    noSuchCard: (name) => `Ninguna carta sin imagen se llama «${name}».`,
    remove: (file) => `Eliminar ${file}`,
    more: "Mostrar más",
  },
);

const CARD_LIST = "st-cards-without-pictures";
const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function Gallery({
  paths,
  children,
}: {
  readonly paths: readonly string[];
  children(path: string): ReactNode;
}): ReactNode {
  const [words, project] = [usePicturesWords(), useProject()];
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <ul className="st-pictures">
        {paths.slice(0, count).map((path) => (
          <li key={path}>
            <img src={project.fileUrl(path)} alt="" loading="lazy" />
            <span className="st-muted">{fileName(path)}</span>
            <GlyphButton
              glyph="trash"
              label={words.remove(fileName(path))}
              onClick={() => project.change({ [path]: undefined })}
            />
            {children(path)}
          </li>
        ))}
      </ul>
      {paths.length > count && <Button onClick={() => setCount(count + PAGE)}>{words.more}</Button>}
    </>
  );
}

function Pictures(): ReactNode {
  const [words, { language }, project] = [usePicturesWords(), useSettings(), useProject()];
  const [files, game] = [useProjectState("files"), useProjectState("game")];
  const [fault, setFault] = useState<string>();
  const notify = useNotify();
  const nameOf = ({ id, look }: Definition): string => (look.name[language] ?? Object.values(look.name)[0])?.one ?? id;
  const cards = game?.rules.definitions.filter(({ listed }) => listed) ?? [];
  const owners = new Map(cards.toReversed().map((card) => [card.image, card]));
  const bare = cards.filter(({ image }) => image === undefined);
  const texts = Object.values(game?.sources.files ?? {});
  const matched = [...files.keys()].filter((path) => owners.has(path)).sort();
  // One that the game has not yet been checked with may still find its card.
  const unmatched = picturesIn(files.keys()).filter(
    (path) => game?.sources.pictures?.includes(path) && !owners.has(path) && !texts.some((text) => text.includes(path)),
  );

  function add(dropped: File[]): void {
    addPictures(project, dropped).then(
      (others) => setFault(others.length > 0 ? words.notPictures(others.slice(0, 10).join(", ")) : undefined),
      (error: unknown) => setFault(messageOf(error)),
    );
  }
  function assign(path: string, name: string): void {
    const card = bare.find((each) => nameOf(each).toLowerCase() === name.trim().toLowerCase());
    const renamed = card && `${PICTURES_FOLDER}/${card.id}${path.slice(path.lastIndexOf("."))}`;
    if (renamed) project.change({ [path]: undefined, [renamed]: files.get(path) });
    else if (name.trim() !== "") notify(words.noSuchCard(name.trim()));
  }

  return (
    <Page title={words.title} about={words.about}>
      <StaleNotice />
      <DropZone label={words.drop} about={words.dropAbout} accept={PICTURE_FILES} multiple onFiles={add} />
      {fault !== undefined && <Callout tone="warning">{fault}</Callout>}
      {unmatched.length > 0 && (
        <Section title={words.unmatched} about={words.unmatchedAbout}>
          <datalist id={CARD_LIST}>
            {bare.map((card) => (
              <option key={card.id} value={nameOf(card)} />
            ))}
          </datalist>
          <Gallery paths={unmatched}>
            {(path) => (
              <input
                className="st-input"
                list={CARD_LIST}
                aria-label={words.cardFor(fileName(path))}
                placeholder={words.chooseCard}
                onBlur={({ target }) => assign(path, target.value)}
                onKeyDown={({ key, currentTarget }) => key === "Enter" && assign(path, currentTarget.value)}
              />
            )}
          </Gallery>
        </Section>
      )}
      {matched.length > 0 && (
        <Section title={words.matched} about={words.coverage(cards.length - bare.length, cards.length)}>
          <Gallery paths={matched}>{(path) => <strong>{[owners.get(path) ?? []].flat().map(nameOf)}</strong>}</Gallery>
        </Section>
      )}
    </Page>
  );
}

export default function PicturesPanel({ active }: PanelProps): ReactNode {
  return active && <Pictures />;
}
