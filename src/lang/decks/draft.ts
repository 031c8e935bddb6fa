import type { Deck } from "./decks.types.ts";
import type { Card, Format, Group, Part } from "./format.types.ts";
import { MOST_CARDS } from "./schema.ts";

/** A deck in the making, which knows what still fits in it. Factions are for its maker to mind. */
export class Draft {
  private readonly format: Format;
  private readonly counts = new Map<string, number>();
  private readonly sizes: number[];

  constructor(format: Format) {
    this.format = format;
    this.sizes = format.parts.map(() => 0);
  }

  size(part: number): number {
    return this.sizes[part] ?? 0;
  }

  /** How many of a part's cards are in a group. */
  total(part: Part, { cards }: Group): number {
    return part.cards.reduce((sum, id) => sum + (cards.has(id) ? (this.counts.get(id) ?? 0) : 0), 0);
  }

  fits({ id, copies, part: index }: Card): boolean {
    const part = this.format.parts[index];
    return (
      part !== undefined &&
      this.size(index) < Math.min(part.max, MOST_CARDS) &&
      (this.counts.get(id) ?? 0) < copies &&
      part.totals.every((group) => !group.cards.has(id) || this.total(part, group) < group.most)
    );
  }

  add({ id, part }: Card): void {
    this.counts.set(id, (this.counts.get(id) ?? 0) + 1);
    this.sizes[part] = this.size(part) + 1;
  }

  get complete(): boolean {
    return this.format.parts.every(({ min }, index) => this.size(index) >= min);
  }

  get deck(): Deck {
    // With a prototype, V8 would make a new shape of object for each order of cards.
    const deck: Record<string, number> = Object.create(null);
    for (const [id, count] of this.counts) deck[id] = count;
    return deck;
  }
}
