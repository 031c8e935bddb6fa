import { type KeyboardEvent, type ReactNode, use } from "react";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { InspectContext } from "../inspector.tsx";
import { useKit } from "../kit.ts";
import { describeWhole, nameOf } from "../reading/descriptions.ts";
import type { Tile } from "./draft.ts";
import { TileFace, tileText } from "./tile-face.tsx";
import type { Order } from "./use-order.ts";
import { useRackWords } from "./words.ts";

/** `laid` is in the word, and `marked` is picked for a swap or a choice. */
export type TileUse = "laid" | "marked" | "free";

interface RackTileProps {
  readonly tile: Tile;
  readonly order: Order;
  readonly used: TileUse;
  /** The rack asks the open choice. Otherwise a tile is picked as any piece is. */
  readonly asking: boolean;
  readonly pageKey: number;
  onTap(): void;
  announce(text: string): void;
}

const SIDEWAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function RackTile({ tile, order, used, asking, pageKey, onTap, announce }: RackTileProps): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const choosing = useChoosing();
  const setInspected = use(InspectContext);
  const words = useRackWords();
  const { entity } = tile;
  const step = `entity:${entity.id}`;
  const inspect = (element: HTMLElement): void => {
    if (tileText(kit, entity.definition ?? "") !== "") setInspected({ shown: entity, key: step, element });
  };

  function slide(event: KeyboardEvent): void {
    const to = order.tiles.indexOf(tile) + (SIDEWAYS[event.key] ?? Number.NaN);
    if (!event.shiftKey || order.tiles[to] === undefined) return;
    order.move(tile.key, to);
    announce(words.moved(nameOf(kit, view, entity), to + 1, order.tiles.length));
  }

  return (
    <button
      type="button"
      data-key={used === "laid" ? undefined : pageKey}
      data-use={used}
      data-step={asking ? undefined : step}
      data-state={asking ? "ready" : choosing.stateOf(step)}
      data-hinted={choosing.isHinted(step)}
      aria-label={describeWhole(kit, view, entity)}
      aria-pressed={used !== "free"}
      onKeyDown={slide}
      onPointerDown={(event) => {
        setInspected(undefined);
        order.press(tile.key, event);
      }}
      onPointerEnter={(event) => event.pointerType === "mouse" && event.buttons === 0 && inspect(event.currentTarget)}
      onPointerLeave={() => setInspected(undefined)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && inspect(event.currentTarget)}
      onBlur={() => setInspected(undefined)}
      onClick={(event) => {
        // A click that a key made has no detail, and ends no drag.
        if (event.detail > 0 && order.wasDragged()) return;
        if (asking) onTap();
        else choosing.take(step);
      }}
    >
      <TileFace shown={entity} />
    </button>
  );
}
