import type { Random } from "../../src/engine/api.types.ts";
import { createRandom } from "../../src/engine/index.ts";

/** Seeded choices. */
export class Dice {
  private readonly random: Random;

  constructor(seed: string) {
    this.random = createRandom(seed, "fuzz");
  }

  below(bound: number): number {
    return bound > 1 ? this.random.below(bound) : 0;
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new RangeError("there is nothing to pick from");
    return item;
  }

  several<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }
}
