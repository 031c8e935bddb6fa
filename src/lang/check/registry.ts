import { type Place, unknownName } from "../problems.ts";
import { mistake } from "../syntax/cursor.ts";
import type { Name } from "../syntax/tree.ts";

/** The things of one sort, by name, without regard to letter case. */
export class Registry<Entry extends { readonly id: string }> {
  private readonly entries = new Map<string, Entry>();
  private readonly sort: string;

  constructor(sort: string) {
    this.sort = sort;
  }

  get all(): Entry[] {
    return [...this.entries.values()];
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
  }

  find(name: string): Entry | undefined {
    return this.entries.get(name.toLowerCase());
  }

  get({ text, at }: Name): Entry {
    const entry = this.find(text);
    if (!entry) throw mistake(at, unknownName(this.sort, text, this.ids));
    return entry;
  }
}
