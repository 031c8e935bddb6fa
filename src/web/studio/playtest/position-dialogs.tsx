import { type ReactNode, useState } from "react";
import type { SeenEntity } from "../../../engine/inspection/inspection.types.ts";
import type { ZoneRef } from "../../../engine/view.types.ts";
import type { Destination, Edit } from "../../../lab/playtest/playtest.types.ts";
import { useKit } from "../../table/kit.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Switch } from "../../ui/switch.tsx";
import { folded } from "../folded.ts";
import { Select } from "../ui/fields.tsx";
import { Holdings, useEditing, zonesOf } from "./holdings.tsx";
import { nameOf } from "./phrases.ts";
import { usePlaytestWords } from "./words.ts";

const MOST_LISTED = 40;

type End = Destination["end"];

export function everythingIn(entity: SeenEntity): SeenEntity[] {
  return [entity, ...Object.values(entity.zones).flat().flatMap(everythingIn)];
}

function EndSwitch({ end, onChange }: { readonly end: End; onChange(end: End): void }): ReactNode {
  const words = usePlaytestWords();
  const options = (["top", "bottom"] as const).map((each) => [each, words.ends[each]] as const);
  return <Switch<End> label={words.end} value={end} options={options} onChange={onChange} />;
}

export function AddDialog({ zone, onClose }: { readonly zone: ZoneRef; onClose(): void }): ReactNode {
  const [kit, words] = [useKit(), usePlaytestWords()];
  const { edit } = useEditing();
  const [search, setSearch] = useState("");
  const [end, setEnd] = useState<End>("top");
  const holds = kit.rules.zones.find(({ id }) => id === zone.zone)?.holds ?? [];
  const wanted = folded(search.trim());
  const found = kit.rules.definitions.filter(
    ({ id, listed, base, kind }) =>
      (listed || base !== undefined) &&
      holds.includes(kind) &&
      folded(`${kit.label("definition", id)} ${id}`).includes(wanted),
  );
  function add(definition: string): void {
    onClose();
    edit({ type: "create", definition, to: { ...zone, end } });
  }
  return (
    <Dialog title={words.add(kit.label("zone", zone.zone))} onClose={onClose}>
      <div className="st-stack">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (found[0]) add(found[0].id);
          }}
        >
          <label className="st-field">
            <span>{words.search}</span>
            <input autoFocus type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
          </label>
        </form>
        <EndSwitch end={end} onChange={setEnd} />
        <ul className="playtest-found">
          {found.slice(0, MOST_LISTED).map(({ id }) => (
            <li key={id}>
              <button type="button" style={{ "--tint": kit.art(id).color }} onClick={() => add(id)}>
                <strong>{kit.label("definition", id)}</strong> <small>{kit.wording.plainCard(id)}</small>
              </button>
            </li>
          ))}
        </ul>
        <output className="st-muted">
          {found.length === 0 && words.noMatch}
          {found.length > MOST_LISTED && words.more(found.length - MOST_LISTED)}
        </output>
      </div>
    </Dialog>
  );
}

interface EntityProps {
  readonly entity: SeenEntity;
  readonly table: SeenEntity;
  /** Why the last change did nothing. */
  readonly complaint: string | undefined;
  onClose(): void;
}

export function EntityDialog({ entity, table, complaint, onClose }: EntityProps): ReactNode {
  const [kit, words] = [useKit(), usePlaytestWords()];
  const { edit } = useEditing();
  const [chosen, choose] = useState(0);
  const [end, setEnd] = useState<End>("top");
  const inside = new Set(everythingIn(entity));
  const fits = (zone: string): boolean =>
    kit.rules.zones.some(({ id, holds }) => id === zone && holds.includes(entity.kind));
  const holders = [...(table.zones.players ?? []), ...everythingIn(table).filter(({ seat }) => seat === undefined)];
  const places = holders
    .filter((holder) => !inside.has(holder))
    .flatMap((holder) => zonesOf(holder).flatMap(([zone]) => (fits(zone) ? [{ holder, zone }] : [])));
  const place = places[chosen];
  function change(next: Edit): void {
    onClose();
    edit(next);
  }
  return (
    <Dialog title={nameOf(kit, words, entity)} onClose={onClose}>
      <div className="st-stack">
        <p className="st-muted">{kit.wording.plainCard(entity.definition)}</p>
        <Holdings entity={entity} />
        {complaint !== undefined && <p role="alert">{complaint}</p>}
        {place && (
          <>
            <Select
              label={words.moveTo}
              value={chosen}
              options={places.map(({ holder, zone }, index) => [
                index,
                `${nameOf(kit, words, holder)}: ${kit.label("zone", zone)}`,
              ])}
              onChange={choose}
            />
            <EndSwitch end={end} onChange={setEnd} />
          </>
        )}
        <div className="st-row">
          {place && (
            <button
              type="button"
              className="st-button"
              onClick={() =>
                change({ type: "move", entity: entity.id, to: { holder: place.holder.id, zone: place.zone, end } })
              }
            >
              {words.move}
            </button>
          )}
          <button type="button" className="st-button" onClick={() => change({ type: "remove", entity: entity.id })}>
            {words.remove}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
