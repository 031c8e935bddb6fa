import type { Place } from "../../lang/problems.ts";
import { isNarrow } from "../state/memory.ts";
import type { Layout, Site } from "../state/program.ts";
import type { Reason } from "../view.types.ts";
import type { Pausing } from "./pausing.ts";

const packed = (numbers: readonly number[]): Int32Array | Float64Array =>
  numbers.every(isNarrow) ? Int32Array.from(numbers) : Float64Array.from(numbers);

/** What the functions of one game share. */
export class Unit {
  readonly sites: Site[] = [];
  readonly reasons: Reason[] = [];
  readonly tables: (Int32Array | Float64Array)[] = [];
  readonly functions: string[] = [];
  readonly layout: Layout;
  readonly pausing: Pausing;
  /** Its code reports each entity that it reads, which play cannot afford. Its layout and labels are the same. */
  readonly watched: boolean;
  /** Present if its code reports each routine and step, for a playtest: the places of the steps, by their numbers. */
  traced: Place[] | undefined;
  private readonly tableNames = new Map<string, string>();

  constructor(layout: Layout, pausing: Pausing, watched: boolean) {
    this.watched = watched;
    this.layout = layout;
    this.pausing = pausing;
  }

  /** Whether its code reports verbs, stats and refusals as it goes. The code that simulations run does not. */
  get reports(): boolean {
    return this.watched || this.traced !== undefined;
  }

  site(site: Site): number {
    // One shape for all keeps them quick to read.
    const { at, asks, name, blind, afresh, item, verb } = site;
    return this.sites.push({ at, asks, name, blind, afresh, item, verb }) - 1;
  }

  /** From 1, so that 0 can mean no objection. */
  reason(reason: Reason): number {
    return this.reasons.push(reason);
  }

  table(key: string, make: () => readonly number[]): string {
    const name = this.tableNames.get(key) ?? `T${this.tables.push(packed(make())) - 1}`;
    this.tableNames.set(key, name);
    return name;
  }
}
