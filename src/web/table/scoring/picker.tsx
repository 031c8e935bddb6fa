import { type ReactNode, useState } from "react";
import type { Action, Choice } from "../../../engine/view.types.ts";
import { idOf } from "../../match/entities.ts";
import { ButtonKey } from "../../ui/keys.tsx";
import { safeColor } from "../../ui/theme.ts";
import { useKeys } from "../../ui/use-keys.ts";
import { CardFace } from "../cards/card-face.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { anchorOf, type PlacedZone } from "../layout/placement.ts";
import { nameOf, promptOf, zoneLabel } from "../reading/descriptions.ts";
import { Piece } from "../widgets/piece.tsx";
import { Movable } from "./movable.tsx";
import { usePicker } from "./use-picker.ts";
import { useScoringWords } from "./words.ts";

/** More than this go in two rows on a phone. */
const MOST_IN_A_ROW = 8;

function mentions(choice: Choice | undefined, id: string): boolean {
  const offered = choice?.options.some(({ action }) => action.type === "do" && action.action === id);
  return Boolean(offered || choice?.refusals.some(({ action }) => action === id));
}

/** The buttons that end the gesture: the zone's actions, or where a card asks, a plain confirmation. */
function Buttons({ actions }: { readonly actions: readonly string[] }): ReactNode {
  const kit = useKit();
  const words = useScoringWords();
  const { view } = useFrame();
  const { refuse } = useChoosing();
  const picker = usePicker();
  const { choice, picks, selected } = picker;
  // A match that was left between the picks and the action is at the offer itself.
  const offer = choice ? picker.foreseen?.choice : view.choice;

  function whyNot(id?: string): string | undefined {
    if (choice && (picks === undefined || (id !== undefined && selected.length === 0)))
      return words.pickSome(Math.max(choice.min, 1));
    const refusal = offer?.refusals.find(({ action }) => action === id);
    return refusal && kit.wording.reason(refusal.reason);
  }

  function finish(id?: string): void {
    const reason = whyNot(id);
    const step = view.choice?.options[0]?.action.step ?? 0;
    const last: Action[] = id === undefined ? [] : [{ type: "do", action: id, picks: [], step }];
    if (reason !== undefined) refuse(reason);
    else picker.perform([...(picks ?? []), ...last]);
  }

  const rules = actions.flatMap((id) => kit.rules.actions.find((action) => action.id === id) ?? []);
  useKeys((event) => {
    const rule = rules.find(({ key }) => key?.toUpperCase() === event.key.toUpperCase());
    if (rule === undefined || event.repeat) return;
    event.preventDefault();
    finish(rule.id);
  });

  return (rules.length > 0 ? rules : [undefined]).map((rule) => (
    <button
      key={rule?.id ?? ""}
      type="button"
      className="button primary"
      data-hinted={
        picker.hinted !== undefined && (picker.hinted.type === "do" ? picker.hinted.action : undefined) === rule?.id
      }
      aria-disabled={whyNot(rule?.id) !== undefined}
      aria-keyshortcuts={rule?.key}
      style={{ "--accent": safeColor(rule && kit.rules.about.table.actions?.[rule.id]?.color) }}
      onClick={() => finish(rule?.id)}
    >
      {rule ? kit.label("action", rule.id) : words.confirm}
      <ButtonKey of={rule?.key} />
    </button>
  ));
}

/** All the seat's zones that are pickers, drawn as one hand. */
export function Picker({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const words = useScoringWords();
  const { view, keys } = useFrame();
  const { refuse, stateOf } = useChoosing();
  const picker = usePicker();
  const [news, setNews] = useState("");
  const { cards, choice, asker, selected } = picker;
  useKeys(({ key }) => key === "Escape" && picker.select([]));
  const pickers = Object.keys(placed.holder.zones).filter((id) => kit.layout.zone(id).widget === "picker");
  if (pickers[0] !== placed.id || cards.length === 0) return null;

  const actions = pickers.flatMap((id) => kit.layout.zone(id).actions ?? []);
  const offering = actions.some((id) => mentions(view.choice, id));
  const taken = [
    ...selected,
    ...(choice?.picked.map(idOf) ?? []),
    ...(offering ? (placed.holder.zones[pickers.at(-1) ?? ""]?.entities.map(({ id }) => id) ?? []) : []),
  ];
  const other = picker.sorting === "rank" ? "suit" : "rank";
  const sortStat = kit.rules.about.table.playingCards?.[other];

  function toggle(id: number): void {
    if (choice === undefined) return;
    if (selected.includes(id)) picker.select(selected.filter((each) => each !== id));
    else if (choice.max === 1) picker.select([id]);
    else if (taken.length >= choice.max) refuse(words.pickFewer(choice.max));
    else picker.select([...selected, id]);
  }

  return (
    <div className="picker">
      {asker?.definition !== undefined && (
        <p className="picker-request">
          <strong>{nameOf(kit, view, asker)}</strong>
          {kit.wording.plainCard(asker.definition)}
        </p>
      )}
      {choice && !asker && actions.length === 0 && <h2 className="picker-prompt">{promptOf(kit, view, choice)}</h2>}
      <ul
        aria-label={zoneLabel(kit, view, placed)}
        data-anchor={anchorOf({ zone: placed.id, holder: placed.holder.id })}
        style={{
          "--count": cards.length,
          "--columns": Math.ceil(cards.length / Math.ceil(cards.length / MOST_IN_A_ROW)),
        }}
      >
        {cards.map((card, index) => (
          <li key={keys.get(card.id)}>
            {!choice && stateOf(`entity:${card.id}`) !== "idle" ? (
              <Piece shown={card}>
                <CardFace shown={card} />
              </Piece>
            ) : (
              <Movable
                entity={card}
                index={index}
                count={cards.length}
                data-state={choice ? "ready" : "idle"}
                aria-pressed={taken.includes(card.id)}
                onTap={() => toggle(card.id)}
                onMove={(to) => {
                  picker.move(index, to);
                  setNews(words.moved(nameOf(kit, view, card), to + 1, cards.length));
                }}
              />
            )}
          </li>
        ))}
      </ul>
      {(choice || offering) && (
        <div className="picker-buttons">
          {sortStat !== undefined && (
            <button type="button" className="button" onClick={() => picker.sort(other)}>
              {words.sortBy(kit.wording.name("stat", sortStat))}
            </button>
          )}
          <Buttons actions={asker ? [] : actions} />
        </div>
      )}
      <p className="visually-hidden" role="status">
        {choice && words.picked(taken.length, choice.max)} {news}
      </p>
    </div>
  );
}
