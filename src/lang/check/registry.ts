import type { Look } from "../declarations.ts";
import { nearest, type Place } from "../problems.ts";
import { mistake } from "../syntax/cursor.ts";
import type { Name } from "../syntax/tree.ts";

/** The things of one sort, by name, without regard to letter case. */
export class Registry<Entry extends { readonly id: string; readonly look?: Look }> {
  private readonly entries = new Map<string, Entry>();
  private listed: readonly Entry[] | undefined;
  private readonly sort: string;

  /** The key of `game.yaml` that declares them. */
  private readonly section: string | undefined;

  constructor(sort: string, section?: string) {
    this.sort = sort;
    this.section = section;
  }

  /** The same list, until an entry is added. */
  get all(): readonly Entry[] {
    this.listed ??= [...this.entries.values()];
    return this.listed;
  }

  get ids(): string[] {
    return this.all.map(({ id }) => id);
  }

  add(entry: Entry, at: Place): void {
    if (this.find(entry.id)) throw mistake(at, `there is already a ${this.sort} named "${entry.id}"`);
    this.put(entry);
  }

  put(entry: Entry): void {
    this.entries.set(entry.id.toLowerCase(), entry);
    this.listed = undefined;
  }

  find(name: string): Entry | undefined {
    return this.entries.get(name.toLowerCase());
  }

  get({ text, at }: Name): Entry {
    const entry = this.find(text);
    if (!entry) throw mistake(at, this.unknown(text));
    return entry;
  }

  /** The entry that players know by this name, in any language, in the singular or the plural. */
  shownAs(name: string): Entry | undefined {
    const names = ({ look }: Entry): (string | undefined)[] =>
      Object.values(look?.name ?? {}).flatMap(({ one, many }) => [one, many]);
    return this.all.find((entry) => names(entry).some((each) => each?.toLowerCase() === name.toLowerCase()));
  }

  unknown(name: string, sort: string = this.sort, known: readonly string[] = this.ids): string {
    const guess = this.shownAs(name)?.id ?? nearest(name, known);
    const section = this.section ? `; if it is new, declare it under "${this.section}"` : "";
    return `unknown ${sort} "${name}"${guess ? `; did you mean "${guess}"?` : section}`;
  }
}
