// Names each entity and zone of a position in the rules language, so that an edit or an expectation can be written down.
import type { SeenEntity } from "../../engine/inspection/inspection.types.ts";
import type { ZoneRef } from "../../engine/view.types.ts";
import type { Definition, Rules, Zone } from "../../lang/rules/rules.ts";
import { JOINING_WORDS } from "../../lang/syntax/terms.ts";
import type { Destination, Edit } from "./playtest.types.ts";

/** Words that begin a phrase, or that every rule has a meaning for. */
const RESERVED = [
  ...JOINING_WORDS,
  ..."top bottom first last item count sum any no not if can random highest lowest distinct position times".split(" "),
  ..."total this you it subject table active opponent opponents none true false target".split(" "),
];

export interface NamedEntity {
  readonly entity: SeenEntity;
  readonly name: string;
  /** Absent for the table. */
  readonly zone: Zone | undefined;
}

/** With every digit, since the language has no exponents. */
export function numeral(value: number): string {
  if (Number.isInteger(value)) return BigInt(value).toString();
  return Math.abs(value) < 1e-6 ? value.toFixed(30).replace(/0+$/, "") : `${value}`;
}

const bracketed = (name: string): string => (name.includes(" ") ? `(${name})` : name);

/** `you` is the first seat. */
export class Atlas {
  readonly entities = new Map<number, NamedEntity>();
  private readonly rules: Rules;
  private readonly definitions: ReadonlyMap<string, Definition>;
  private readonly players: number;
  private readonly names: ReadonlyMap<string, readonly string[]>;
  /** How many meanings each word has. */
  private readonly meanings = new Map<string, number>();

  constructor(rules: Rules, table: SeenEntity) {
    const { kinds, tags, stats, zones, values, definitions, params, weights } = rules;
    this.rules = rules;
    this.definitions = new Map(definitions.map((definition) => [definition.id, definition]));
    this.players = table.zones.players?.length ?? 1;
    this.names = new Map(
      definitions.flatMap(({ id, listed, base }) => (base ? [[id, [base, id]]] : listed ? [[id, [id]]] : [])),
    );
    const declared = [kinds, tags, stats, zones, values, definitions].flat().map(({ id }) => id);
    for (const word of [...declared, ...Object.keys(params), ...Object.keys(weights), ...RESERVED])
      this.meanings.set(word.toLowerCase(), (this.meanings.get(word.toLowerCase()) ?? 0) + 1);
    this.add({ entity: table, name: "table", zone: undefined });
  }

  private add(named: NamedEntity): void {
    this.entities.set(named.entity.id, named);
    for (const [id, held] of Object.entries(named.entity.zones)) {
      const zone = this.rules.zones.find((each) => each.id === id);
      const place = this.zone({ holder: named.entity.id, zone: id });
      const counts = new Map<string, number>();
      for (const [index, entity] of held.entries()) {
        const [definition = entity.definition] = this.namesOf(entity.definition);
        const nth = (counts.get(definition) ?? 0) + 1;
        counts.set(definition, nth);
        const [among, number] = this.names.has(definition)
          ? [`${this.definition(definition)} in ${place}`, nth]
          : [place, index + 1];
        const name = `${number === 1 ? "first" : `item number ${number}`} of ${among}`;
        this.add({ entity, zone, name: this.player(entity.seat) ?? name });
      }
    }
  }

  private player(seat: number | undefined): string | undefined {
    return seat === 0 ? "you" : seat === 1 && this.players === 2 ? "opponent" : undefined;
  }

  private isPlain(word: string): boolean {
    return /^[a-z]\w*$/i.test(word) && this.meanings.get(word.toLowerCase()) === 1;
  }

  private entity(id: number): string {
    return this.entities.get(id)?.name ?? "none";
  }

  /** The definitions that a rule can find it by. An upgraded card is still its base, which comes first. */
  namesOf(definition: string): readonly string[] {
    return this.names.get(definition) ?? [];
  }

  printed(definition: string): Definition["stats"] {
    return this.definitions.get(definition)?.stats ?? {};
  }

  definition(id: string): string {
    return this.isPlain(id) ? id : `"${id}"`;
  }

  zone({ holder, zone }: ZoneRef): string {
    const name = this.entity(holder);
    const isShared = this.rules.zones.some(({ id, kinds }) => id === zone && kinds.includes("table"));
    const isObvious = name === "table" || (name === "you" && this.players === 1 && !isShared);
    return isObvious && this.isPlain(zone) ? zone : `${zone} of ${bracketed(name)}`;
  }

  stat(entity: number, stat: string): string {
    return `${stat} of ${bracketed(this.entity(entity))}`;
  }

  private destination(to: Destination): string {
    return `${to.end === "bottom" ? "bottom of " : ""}${this.zone(to)}`;
  }

  stepsFor(edit: Edit): string {
    switch (edit.type) {
      case "create":
        return `create ${this.definition(edit.definition)} in ${this.destination(edit.to)}`;
      case "move":
        return `move ${this.entity(edit.entity)} to ${this.destination(edit.to)}`;
      case "remove":
        return `remove ${this.entity(edit.entity)}`;
      case "set":
        return `set ${this.stat(edit.entity, edit.stat)} to ${numeral(edit.value)}`;
      case "steps":
        return edit.text.replace(/\s+/g, " ").trim();
    }
  }
}
