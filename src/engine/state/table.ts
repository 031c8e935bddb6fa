import { missing } from "./program.ts";

/** Things numbered from 1, and found by name. */
export class Table<Entry extends { readonly id: string; readonly index: number }> {
  readonly all: Entry[] = [];
  private readonly byId = new Map<string, Entry>();

  add(make: (index: number) => Entry): Entry {
    const entry = make(this.all.length + 1);
    this.all.push(entry);
    this.byId.set(entry.id, entry);
    return entry;
  }

  at(index: number): Entry {
    return this.all[index - 1] ?? missing(index);
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  get(id: string): Entry {
    return this.byId.get(id) ?? missing(id);
  }
}
