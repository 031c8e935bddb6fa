import type { ReactNode } from "react";
import type { EntityView } from "../../../engine/view.types.ts";
import { Icon } from "../../ui/icon.tsx";
import { CardFace, CardText, Portrait } from "../cards/card-face.tsx";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { anchorOf } from "../layout/placement.ts";
import { describeWhole, nameOf, sentences, zoneLabel } from "../reading/descriptions.ts";
import type { ZoneProps } from "../widget-context.ts";
import { Piece } from "../widgets/piece.tsx";
import { useRunWords } from "./words.ts";

export function describePrice(kit: Kit, amount: number, purse = ""): string {
  return `${kit.label("stat", purse)} ${kit.number(amount)}`;
}

export function PriceTag({
  amount,
  purse,
}: {
  readonly amount: number;
  readonly purse: string | undefined;
}): ReactNode {
  const kit = useKit();
  return (
    <span className="price-tag">
      <Icon name={kit.look("stat", purse).icon} />
      {kit.number(amount)}
    </span>
  );
}

/** A thing that is not a card: its picture in a medallion. */
export function Medallion({ definition }: { readonly definition: string }): ReactNode {
  const { color, frame } = useKit().art(definition);
  return (
    <span className="medallion" data-frame={frame} style={{ "--tint": color }}>
      <Portrait definition={definition} />
    </span>
  );
}

/** The same, beside its name and its whole text. */
export function Item({ entity }: { readonly entity: EntityView }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { definition = "", kind = "", forecast } = entity;
  return (
    <span className="item">
      <Medallion definition={definition} />
      <span className="item-name">
        {nameOf(kit, view, entity)} <small>{kit.label("kind", kind)}</small>
      </span>
      <span className="item-text">
        <CardText parts={kit.wording.card(definition, forecast)} />
      </span>
    </span>
  );
}

/** Things to take or to buy: cards, face up or down, and then items. */
export function Wares({ placed }: ZoneProps): ReactNode {
  const kit = useKit();
  const words = useRunWords();
  const { view, keys } = useFrame();
  const { price, purse, items = [] } = kit.layout.zone(placed.id);
  const { entities, contents = {} } = placed.zone;
  const isItem = ({ kind = "" }: EntityView): boolean => items.includes(kind);
  const groups = { cards: entities.filter((each) => !isItem(each)), items: entities.filter(isItem) };
  const hidden = entities.some(({ definition }) => definition === undefined) ? Object.entries(contents) : [];

  function draw(ware: EntityView, index: number): ReactNode {
    const cost = price === undefined ? undefined : ware.stats[price];
    const label = sentences([
      ware.definition === undefined ? `${kit.words.faceDown} ${index + 1}` : describeWhole(kit, view, ware),
      cost === undefined ? undefined : describePrice(kit, cost, purse),
    ]);
    return (
      <li key={keys.get(ware.id)}>
        <Piece shown={ware} label={label}>
          {isItem(ware) ? <Item entity={ware} /> : <CardFace shown={ware} />}
          {cost !== undefined && <PriceTag amount={cost} purse={purse} />}
        </Piece>
      </li>
    );
  }

  return (
    <div
      className="wares"
      data-zone={placed.id}
      data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
      data-priced={price !== undefined}
    >
      {Object.entries(groups).map(
        ([sort, group]) =>
          group.length > 0 && (
            <ul key={sort} className={`wares-${sort}`} aria-label={zoneLabel(kit, view, placed)}>
              {group.map(draw)}
            </ul>
          ),
      )}
      {hidden.length > 0 && (
        <div className="wares-odds">
          <p>{words.among}</p>
          <ul>
            {hidden.map(([definition, count]) => (
              <li key={definition}>
                <b>{`${kit.words.outOf(count, entities.length)} · ${kit.label("definition", definition)}`}</b>{" "}
                <CardText parts={kit.wording.card(definition)} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
