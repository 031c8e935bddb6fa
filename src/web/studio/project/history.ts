/** By path. Undefined is no file. */
export type Versions = ReadonlyMap<string, Uint8Array | undefined>;

interface Step {
  /** The files as they were before it. */
  readonly versions: Versions;
  readonly group?: string | undefined;
}

const MOST_STEPS = 200;

/** Undo and redo over whole files. */
export class History {
  private done: Step[] = [];
  private undone: Step[] = [];

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Changes in a row that share a group are one step. */
  record(before: Versions, group: string | undefined): void {
    const last = this.done.at(-1);
    const joins = last !== undefined && group !== undefined && last.group === group && !this.canRedo;
    if (joins) this.done.pop();
    this.done.push({ versions: joins ? new Map([...before, ...last.versions]) : before, group });
    this.done = this.done.slice(-MOST_STEPS);
    this.undone = [];
  }

  /** The versions to put in place. */
  travel(way: "undo" | "redo", files: Versions): Versions {
    const [from, to] = way === "undo" ? [this.done, this.undone] : [this.undone, this.done];
    const step = from.pop();
    if (step === undefined) return new Map();
    to.push({ versions: new Map([...step.versions.keys()].map((path) => [path, files.get(path)])) });
    return step.versions;
  }
}
