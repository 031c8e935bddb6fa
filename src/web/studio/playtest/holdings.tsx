// An entity's stats and zones, to look into and to change.
import { createContext, type ReactNode, useState } from "react";
import type { SeenEntity, SeenStat } from "../../../engine/inspection/inspection.types.ts";
import type { ZoneRef } from "../../../engine/view.types.ts";
import type { Edit } from "../../../lab/playtest/playtest.types.ts";
import { useKit } from "../../table/kit.ts";
import { useProvided } from "../../ui/use-provided.ts";
import { nameOf } from "./phrases.ts";
import { usePlaytestWords } from "./words.ts";

interface Editing {
  /** The seat whose view is shown. */
  readonly seat: number;
  edit(edit: Edit): Promise<unknown>;
  inspect(entity: number): void;
  addTo(zone: ZoneRef): void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  return useProvided(EditingContext);
}

const STATS_AT_FIRST = 8;
const AT_FIRST = { pile: 4, spread: 12 };

interface StatProps extends SeenStat {
  readonly entity: number;
  readonly stat: string;
}

function StatField({ entity, stat, base, value }: StatProps): ReactNode {
  const [kit, words] = [useKit(), usePlaytestWords()];
  const { edit } = useEditing();
  const [typed, setTyped] = useState<string>();
  const [sent, setSent] = useState<string>();
  async function commit(): Promise<void> {
    if (typed === undefined) return;
    const number = typed.trim() === "" ? base : Number(typed);
    setTyped(undefined);
    if (number === base || !Number.isFinite(number)) return;
    setSent(typed);
    await edit({ type: "set", entity, stat, value: number });
    setSent(undefined);
  }
  return (
    <label>
      <span>
        {kit.label("stat", stat)}
        {value !== base && <em>{` ${words.modified(kit.number(value))}`}</em>}
      </span>
      <input
        className="st-input"
        type="number"
        step="any"
        value={typed ?? sent ?? base}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={({ key }) => key === "Enter" && commit()}
      />
    </label>
  );
}

function ZoneRow({ holder, zone, held }: ZoneRef & { readonly held: readonly SeenEntity[] }): ReactNode {
  const [kit, words] = [useKit(), usePlaytestWords()];
  const { seat, inspect, addTo } = useEditing();
  const { pile = false, holds = [] } = kit.rules.zones.find(({ id }) => id === zone) ?? {};
  const [most, setMost] = useState(AT_FIRST[pile ? "pile" : "spread"]);
  const name = kit.label("zone", zone);
  const isSecret = ({ knownTo }: SeenEntity): boolean => !knownTo.includes(seat);
  const notes = [
    kit.number(held.length),
    held.some(isSecret) && words.hidden,
    pile && held.length > 1 && words.topFirst,
  ];
  return (
    <fieldset className="playtest-zone" aria-label={name}>
      <p>
        {name}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </p>
      <div>
        {(pile ? held.toReversed() : held).slice(0, most).map((entity) => (
          <button
            key={entity.id}
            type="button"
            className="playtest-chip"
            data-secret={isSecret(entity)}
            style={{ "--tint": kit.art(entity.definition).color }}
            onClick={() => inspect(entity.id)}
          >
            {nameOf(kit, words, entity)}
          </button>
        ))}
        {held.length > most && (
          <button type="button" className="playtest-chip quiet" onClick={() => setMost(most + 100)}>
            {words.more(held.length - most)}
          </button>
        )}
        {kit.rules.definitions.some(({ listed, kind }) => listed && holds.includes(kind)) && (
          <button
            type="button"
            className="playtest-chip quiet"
            aria-label={words.add(name)}
            title={words.add(name)}
            onClick={() => addTo({ holder, zone })}
          >
            +
          </button>
        )}
      </div>
    </fieldset>
  );
}

/** The engine's own zones are left out while they are empty. */
export function zonesOf({ zones }: SeenEntity): [string, readonly SeenEntity[]][] {
  return Object.entries(zones).filter(
    ([zone, held]) => zone !== "players" && (held.length > 0 || !["pending", "limbo"].includes(zone)),
  );
}

/** Of many, those that have been 0 all along wait behind a button. */
function Stats({ entity }: { readonly entity: SeenEntity }): ReactNode {
  const words = usePlaytestWords();
  const all = Object.entries(entity.stats);
  const [opened, open] = useState(() => (all.length > STATS_AT_FIRST ? [] : all.map(([stat]) => stat)));
  const shown = all.filter(([stat, { base, value }]) => base !== 0 || value !== 0 || opened.includes(stat));
  if (shown.some(([stat]) => !opened.includes(stat))) open(shown.map(([stat]) => stat));
  return (
    <div className="playtest-stats">
      {shown.map(([stat, seen]) => (
        <StatField key={stat} entity={entity.id} stat={stat} {...seen} />
      ))}
      {shown.length < all.length && (
        <button type="button" className="playtest-chip quiet" onClick={() => open(all.map(([stat]) => stat))}>
          {words.more(all.length - shown.length)}
        </button>
      )}
    </div>
  );
}

export function Holdings({ entity }: { readonly entity: SeenEntity }): ReactNode {
  return (
    <>
      <Stats entity={entity} />
      {zonesOf(entity).map(([zone, held]) => (
        <ZoneRow key={zone} holder={entity.id} zone={zone} held={held} />
      ))}
    </>
  );
}
