import { type ReactNode, useId, useMemo, useState } from "react";
import { useKit } from "../table/kit.ts";
import { Glyph } from "../ui/glyph.tsx";
import { FACETS } from "./catalog.ts";
import { type Band, bandsOf } from "./curve.ts";
import { choicesOf, type Filter, filtersSet } from "./filter.ts";
import { useWorkshop } from "./workshop.ts";

interface FiltersProps {
  readonly filter: Filter;
  onChange(filter: Filter): void;
}

function Costs({ filter, onChange }: FiltersProps): ReactNode {
  const { catalog, rules } = useWorkshop();
  const { label } = useKit();
  const bands = useMemo(() => bandsOf(catalog), [catalog]);
  if (rules.curve === undefined || bands.length < 2) return null;
  const stat = label("stat", rules.curve);
  const isOn = (band: Band): boolean => filter.bands.some(({ from }) => from === band.from);
  return (
    <div className="deck-costs">
      {bands.map((band) => (
        <button
          key={band.from}
          type="button"
          aria-label={`${stat} ${band.label}`}
          title={`${stat} ${band.label}`}
          aria-pressed={isOn(band)}
          onClick={() => onChange({ ...filter, bands: bands.filter((other) => isOn(other) !== (other === band)) })}
        >
          <span>{band.label}</span>
        </button>
      ))}
    </div>
  );
}

function Facets({ filter, onChange }: FiltersProps): ReactNode {
  const { catalog, words } = useWorkshop();
  const offered = useMemo(() => FACETS.map((facet) => ({ facet, choices: choicesOf(catalog, facet) })), [catalog]);
  return offered.map(({ facet, choices }) => {
    const chosen = filter.facets[facet];
    // A term that was chosen in another language is not among this language's choices.
    const all = chosen === undefined || choices.some(({ id }) => id === chosen.id) ? choices : [chosen, ...choices];
    if (all.length === 0) return null;
    return (
      <select
        key={facet}
        aria-label={words.facets[facet]}
        data-set={chosen !== undefined}
        value={chosen?.id ?? ""}
        onChange={({ target }) =>
          onChange({ ...filter, facets: { ...filter.facets, [facet]: all.find(({ id }) => id === target.value) } })
        }
      >
        <option value="">{words.anyOf[facet]}</option>
        {all.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    );
  });
}

/** On a phone, all but the search fold away behind a button. */
export function Filters({ filter, onChange }: FiltersProps): ReactNode {
  const { words } = useWorkshop();
  const [open, setOpen] = useState(false);
  const more = useId();
  const set = filtersSet(filter);
  return (
    <search className="deck-filters">
      <label className="field">
        <Glyph name="search" />
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          autoComplete="off"
          spellCheck={false}
          value={filter.search}
          onChange={({ target }) => onChange({ ...filter, search: target.value })}
        />
      </label>
      <button
        type="button"
        className="button deck-unfold"
        aria-expanded={open}
        aria-controls={more}
        onClick={() => setOpen(!open)}
      >
        <Glyph name="filters" />
        {set === 0 ? words.filters : `${words.filters} (${set})`}
      </button>
      <div id={more} className="deck-more" data-open={open}>
        <Costs filter={filter} onChange={onChange} />
        <div className="deck-facets">
          <Facets filter={filter} onChange={onChange} />
          <button
            type="button"
            className="button"
            aria-pressed={filter.inDeck}
            onClick={() => onChange({ ...filter, inDeck: !filter.inDeck })}
          >
            {filter.inDeck && <Glyph name="check" />}
            {words.inDeck}
          </button>
        </div>
      </div>
    </search>
  );
}
