// The board of a game whose players are `free`: other seats, what all share, your own play area, and your hand.
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { playersOf } from "../../match/entities.ts";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { anchorOf, type PlacedZone } from "../layout/placement.ts";
import { nameOf, zoneLabel } from "../reading/descriptions.ts";
import type { BoardProps } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";
import { Buttons } from "./buttons.tsx";
import { Heap, Mat, useDropZone } from "./cards.tsx";
import { type Handling, HandlingContext, type Subject } from "./context.ts";
import { Menu } from "./menu.tsx";
import { branchesOf, dropMove, type Move, refusalOf } from "./moves.ts";
import { Tokens } from "./tokens.tsx";
import { useFreeWords } from "./words.ts";
import "./free.css";
import "./free-phone.css";
import "./free-parts.css";

function HeldCount({ placed, onOpen }: { readonly placed: PlacedZone; onOpen(pile: PlacedZone): void }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { id, holder, zone } = placed;
  return (
    <div className="free-counter" {...useDropZone(placed)}>
      <button
        type="button"
        data-anchor={anchorOf({ zone: id, holder: holder.id })}
        aria-haspopup="dialog"
        aria-label={`${zoneLabel(kit, view, placed)}: ${zone.entities.length}`}
        onClick={() => onOpen(placed)}
      >
        <small>{kit.label("zone", id)}</small> <b>{zone.entities.length}</b>
      </button>
    </div>
  );
}

/** A rule may ask for a player. */
function Name({ player }: { readonly player: EntityView }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const name = nameOf(kit, view, player);
  return (
    <h2>
      {useChoosing().stateOf(`entity:${player.id}`) === "ready" && view.choice?.type === "pick" ? (
        <Piece shown={player} label={name}>
          <span className="button">{name}</span>
        </Piece>
      ) : (
        name
      )}
    </h2>
  );
}

/** Face-down zones are drawn with their own mats, and of a pile that both have, either the table's or each player's. */
function drawnZones({ rules, layout }: Kit, zones: readonly PlacedZone[], personal: boolean): PlacedZone[] {
  const inner = rules.zones.map(({ id }) => layout.zone(id).faceDown);
  const isDouble = ({ id, holder }: PlacedZone): boolean =>
    zones.some((other) => other.id === id && (other.holder.seat === undefined) !== (holder.seat === undefined));
  return zones
    .filter(({ id }) => id !== "players" && !inner.includes(id))
    .filter((placed) => !isDouble(placed) || personal === (placed.holder.seat !== undefined));
}

export function FreeBoard({ zones, covered, onOpen }: BoardProps): ReactNode {
  const kit = useKit();
  const words = useFreeWords();
  const frame = useFrame();
  const { view } = frame;
  const choosing = useChoosing();
  const root = useRef<HTMLDivElement>(null);
  const [subject, open] = useState<Subject>();
  const [carrying, setCarrying] = useState<{ card?: number | undefined; over?: string | undefined }>({});
  /** The key of the card that was last moved by a key or from its menu. */
  const followed = useRef<{ key: number | undefined }>(undefined);

  function make(move: Move): void {
    const [deed, other] = move.deeds;
    const [first] = deed?.picks ?? [];
    const [only, second] = branchesOf(move);
    followed.current = { key: typeof first === "object" ? frame.keys.get(first?.id ?? 0) : undefined };
    // Ending the match is always confirmed, and so is any other move that starts by picking somebody.
    if (deed && other === undefined && !(move.settled === 0 && deed.picks.length > 0)) choosing.act(deed);
    else if (only && second === undefined && move.settled > 0) make(only);
    else open({ type: "move", move });
  }

  // A card that has moved is a new element, so the focus is taken along.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each frame may have moved it
  useEffect(() => {
    const { key } = followed.current ?? {};
    if (subject !== undefined || key === undefined || root.current?.contains(document.activeElement)) return;
    followed.current = undefined;
    root.current?.querySelector<HTMLElement>(`[data-key="${key}"]`)?.focus({ preventScroll: true });
  }, [frame, subject]);

  const handling: Handling = {
    free: view.choice?.type === "offer",
    carried: carrying.card,
    over: carrying.over,
    carry: (card, over) => setCarrying((last) => (last.card === card && last.over === over ? last : { card, over })),
    drop(card, anchor) {
      const zone = zones.find(({ id, holder }) => anchorOf({ zone: id, holder: holder.id }) === anchor);
      const move = zone && dropMove(kit, view, card, zone);
      const refusal = zone && refusalOf(kit, view, kit.layout.zone(zone.id).drops ?? [], card);
      if (move) make(move);
      else if (refusal) choosing.refuse(refusal);
      followed.current = undefined;
    },
    open,
    make,
  };

  const drawn = drawnZones(kit, zones, Boolean(view.params[kit.layout.zone("players").personal ?? ""]));
  const draw = (seat: number | undefined, ...widgets: readonly string[]): ReactNode[] =>
    drawn
      .filter(({ holder, widget }) => holder.seat === seat && widgets.includes(widget))
      .map((placed) => {
        const { id, widget, foreign } = placed;
        if (widget === "counters" || widget === "dice") return <Tokens key={id} placed={placed} />;
        if (foreign && widget !== "row") return <HeldCount key={id} placed={placed} onOpen={onOpen} />;
        if (widget === "pile") return <Heap key={id} placed={placed} />;
        const own = seat === view.seat && handling.free;
        return (
          <Mat
            key={id}
            placed={placed}
            hint={own ? (widget === "fan" ? words.emptyHand : words.emptyMat) : undefined}
          />
        );
      });
  const players = playersOf(view);
  const own = players.find(({ seat }) => seat === view.seat);

  return (
    <HandlingContext value={handling}>
      <div className="board free" ref={root} inert={covered}>
        <div className="free-dock">
          {draw(view.seat, "fan")}
          <Buttons />
        </div>
        <div className="free-own">
          {draw(view.seat, "row")}
          <div className="free-side">
            {own && players.length > 1 && <Name player={own} />}
            {draw(view.seat, "counters", "dice")}
          </div>
        </div>
        <div className="free-shared">
          <div className="free-heaps">
            {draw(undefined, "pile")}
            {draw(view.seat, "pile")}
          </div>
          {draw(undefined, "row", "fan")}
          <div className="free-side">{draw(undefined, "counters", "dice")}</div>
        </div>
        <div className="free-others">
          {players
            .filter((player) => player !== own)
            .map((player) => (
              <section key={player.seat} aria-label={nameOf(kit, view, player)}>
                <div className="free-side">
                  <Name player={player} />
                  {draw(player.seat, "fan", "pile", "counters", "dice")}
                </div>
                {draw(player.seat, "row")}
              </section>
            ))}
        </div>
      </div>
      {subject && <Menu subject={subject} onBrowse={onOpen} />}
    </HandlingContext>
  );
}
