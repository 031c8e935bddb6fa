/** How many briefs a worker keeps. With more commands than this on one queue, it compiles their games again and again. */
const MOST_KEPT = 8;

/** What was made of the briefs that were used last, by their hashes. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();

  get(hash: string): Value | undefined {
    const value = this.values.get(hash);
    return value === undefined ? undefined : this.keep(hash, value);
  }

  keep(hash: string, value: Value): Value {
    // A map lists its keys in the order in which they were added.
    this.values.delete(hash);
    this.values.set(hash, value);
    for (const old of [...this.values.keys()].slice(0, -MOST_KEPT)) this.values.delete(old);
    return value;
  }
}
