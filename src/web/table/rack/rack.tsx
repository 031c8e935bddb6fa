import { type ReactNode, useState } from "react";
import { BLANK, splitLetters } from "../../../lang/letters.ts";
import { idOf } from "../../match/entities.ts";
import { useChoosing } from "../choosing/use-choosing.ts";
import { usePicking } from "../choosing/use-picking.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf, type PlacedZone } from "../layout/placement.ts";
import { nameOf, promptOf, sentences } from "../reading/descriptions.ts";
import { useSpeaker } from "../sound/use-speaker.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";
import { Controls } from "./controls.tsx";
import type { Tile } from "./draft.ts";
import { LetterPicker } from "./letter-picker.tsx";
import { askingRack } from "./rack-choice.ts";
import { RackTile, type TileUse } from "./rack-tile.tsx";
import { Outlook, Slate } from "./slate.tsx";
import { TileFace, tileText } from "./tile-face.tsx";
import { useOrder } from "./use-order.ts";
import { useWord } from "./use-word.ts";
import { useRackWords } from "./words.ts";

interface RackProps {
  readonly placed: PlacedZone;
}

function OwnRack({ placed: { id, holder, zone } }: RackProps): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const { refuse } = useChoosing();
  const speak = useSpeaker();
  const words = useRackWords();
  const { shows, swaps = false, sound = "click" } = kit.layout.zone(id);
  const choice = askingRack(kit.layout, view) === id ? view.choice : undefined;
  const order = useOrder(
    zone.entities.map((entity) => {
      const { letters, effect } = kit.definition(entity.definition) ?? {};
      return { key: keys.get(entity.id) ?? -entity.id, entity, letters, special: effect !== undefined };
    }),
  );
  const word = useWord(choice, order, shows);
  const picking = usePicking(choice);
  const [blank, setBlank] = useState<Tile>();
  const [news, announce] = useState("");
  const placeOf = ({ key }: Tile): number => word.laid.findIndex(({ tile }) => tile?.key === key);

  function usageOf(tile: Tile): TileUse {
    const marked = [...(picking.marked ?? []), ...(choice?.picked.map(idOf) ?? [])];
    return marked.includes(tile.entity.id) ? "marked" : placeOf(tile) >= 0 ? "laid" : "free";
  }

  function tap(tile: Tile): void {
    const { entity, letters } = tile;
    speak(sound);
    if (picking.marked !== undefined) picking.toggle(entity.id);
    else if (placeOf(tile) >= 0) word.takeBack(placeOf(tile));
    else if (letters === BLANK) setBlank(tile);
    else if (letters !== undefined) word.lay({ tile, text: splitLetters(letters, word.own).join("") });
    else refuse(tileText(kit, entity.definition ?? "") || words.spellsNothing(nameOf(kit, view, entity)));
  }

  function shuffle(): void {
    speak("riffle");
    announce(words.shuffled(sentences(order.shuffle().map(({ entity }) => nameOf(kit, view, entity)))));
  }

  const swapping = choice?.type === "spell" && picking.marked !== undefined;
  const prompt = swapping ? words.pickSwaps : choice === undefined ? "" : promptOf(kit, view, choice);
  return (
    <div
      className="rack"
      style={{ "--count": Math.max(order.tiles.length, choice?.type === "spell" ? choice.max : 0) }}
    >
      <Outlook word={word} />
      <Slate word={word} prompt={prompt} />
      <ul
        className="rack-tiles"
        aria-label={kit.label("zone", id)}
        data-anchor={anchorOf({ zone: id, holder: holder.id })}
      >
        {order.tiles.map((tile) => (
          <li key={tile.key}>
            <RackTile
              tile={tile}
              order={order}
              used={usageOf(tile)}
              asking={choice !== undefined}
              pageKey={word.keyOf(tile)}
              onTap={() => tap(tile)}
              announce={announce}
            />
          </li>
        ))}
      </ul>
      <Controls choice={choice} word={word} picking={picking} swaps={swaps} onShuffle={shuffle} />
      <output className="visually-hidden">{swapping ? prompt : news}</output>
      {blank && (
        <LetterPicker
          own={word.own}
          onClose={() => setBlank(undefined)}
          onPick={(text) => {
            word.lay({ text, tile: blank });
            setBlank(undefined);
          }}
        />
      )}
    </div>
  );
}

/** Letter tiles. The seat's own rack also puts words together, and asks any pick among its tiles. */
export function Rack({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const { view, keys } = useFrame();
  const { id, holder, zone, foreign } = placed;
  if (!foreign) return <OwnRack placed={placed} />;
  return (
    <ul
      className="rack-tiles far"
      aria-label={`${kit.label("zone", id)} (${nameOf(kit, view, holder)})`}
      data-anchor={anchorOf({ zone: id, holder: holder.id })}
    >
      {zone.entities.map((entity) => (
        <li key={keys.get(entity.id)}>
          <Piece shown={entity}>
            <TileFace shown={entity} />
          </Piece>
        </li>
      ))}
    </ul>
  );
}
