// Keeps a project's files and its shelf in step, and never lets one side overwrite what the other has not seen.
import { isTextFile } from "../../../lang/read/file-types.ts";
import { messageOf } from "../../message-of.ts";
import { sameBytes, textOf } from "./encoding.ts";
import type { Clash, Files, Saving, Shelf } from "./project.types.ts";

interface Owner {
  files(): Files;
  /** A change from elsewhere, to a file with no work of the studio's at stake. */
  take(path: string, bytes: Uint8Array | undefined): void;
  report(state: { readonly saving: Saving; readonly clashes: readonly Clash[] }): void;
}

const SAVE_AFTER_MS = 300;
const RETRY_AFTER_MS = 2000;

/** A spreadsheet quotes and pads cells in its own way. */
function linesOf(bytes: Uint8Array | undefined): Set<string> {
  const text = bytes === undefined ? "" : textOf(bytes);
  return new Set(text.split(/[\r\n]+/).map((line) => line.replace(/["\s,;]+/g, " ").trim()));
}

/** Whether `theirs` looks saved by a program that opened the file at `base`, and never saw it become `mine`. */
function dropsEdits(
  base: Uint8Array | undefined,
  mine: Uint8Array | undefined,
  theirs: Uint8Array | undefined,
): boolean {
  const [was, ours, now] = [linesOf(base), linesOf(mine), linesOf(theirs)];
  const removedIsBack = [...was].some((line) => !ours.has(line) && now.has(line));
  // A line that has only been edited further still starts as it did.
  const startOf = (line: string): string => line.split(" ", 2).join(" ");
  const starts = new Set([...now].map(startOf));
  return removedIsBack || [...ours].some((line) => !was.has(line) && !starts.has(startOf(line)));
}

export class Keeper {
  private readonly shelf: Shelf;
  private readonly owner: Owner;
  /** What the shelf is known to hold. */
  private readonly kept: Map<string, Uint8Array | undefined>;
  /** What it held when another program last wrote there, or when the project was opened. */
  private readonly foreign: Map<string, Uint8Array | undefined>;
  private clashes: readonly Clash[] = [];
  private readonly changedElsewhere = new Set<string>();
  private failure: string | undefined;
  private linkFailure: string | undefined;
  private queue = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(shelf: Shelf, owner: Owner) {
    this.shelf = shelf;
    this.owner = owner;
    this.kept = new Map(shelf.files);
    this.foreign = new Map(shelf.files);
    shelf.watch(
      (paths) => {
        for (const path of paths) this.changedElsewhere.add(path);
        this.flush();
      },
      (failure) => {
        this.linkFailure = failure;
        this.flush();
      },
    );
  }

  private unsaved(): string[] {
    const files = this.owner.files();
    const paths = new Set([...files.keys(), ...this.kept.keys()]);
    return [...paths].filter((path) => !sameBytes(files.get(path), this.kept.get(path)));
  }

  get hasUnsaved(): boolean {
    return this.unsaved().length > 0;
  }

  private report(): void {
    const failed = this.linkFailure ?? this.failure;
    const saving = failed !== undefined ? { failed } : this.hasUnsaved ? "saving" : "saved";
    this.owner.report({ saving, clashes: this.clashes });
  }

  saveSoon(delay = SAVE_AFTER_MS): void {
    // Not put off by more typing, so that at most a moment's work is ever unsaved.
    this.timer ??= setTimeout(() => this.flush(), delay);
    this.report();
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = this.queue.then(() => this.synchronise());
    return this.queue;
  }

  private async synchronise(): Promise<void> {
    const failures: string[] = [];
    for (const path of new Set([...this.changedElsewhere, ...this.unsaved()])) {
      await this.synchroniseFile(path).catch((error: unknown) => failures.push(`${path}: ${messageOf(error)}`));
    }
    [this.failure] = failures;
    if (this.failure !== undefined) this.saveSoon(RETRY_AFTER_MS);
    this.report();
  }

  private async synchroniseFile(path: string): Promise<void> {
    if (this.changedElsewhere.has(path)) {
      this.changedElsewhere.delete(path);
      await this.look(path).catch((error: unknown) => {
        this.changedElsewhere.add(path);
        throw error;
      });
    }
    const [mine, kept] = [this.owner.files().get(path), this.kept.get(path)];
    if (sameBytes(mine, kept) || this.clashes.some((clash) => clash.path === path)) return;
    if (await this.shelf.put(path, mine, kept)) this.kept.set(path, mine);
    else await this.look(path);
  }

  private async look(path: string): Promise<void> {
    const theirs = await this.shelf.get(path);
    const [mine, kept, foreign] = [this.owner.files().get(path), this.kept.get(path), this.foreign.get(path)];
    if (sameBytes(theirs, kept)) return;
    const open = this.clashes.find((clash) => clash.path === path);
    this.clashes = this.clashes.filter((clash) => clash !== open);
    this.kept.set(path, theirs);
    this.foreign.set(path, theirs);
    if (sameBytes(theirs, mine)) return;
    const edited = this.shelf.folder !== undefined && !sameBytes(mine, foreign);
    const overwritten = edited && (!isTextFile(path) || dropsEdits(foreign, mine, theirs));
    if (sameBytes(mine, kept) && !overwritten && open === undefined) this.owner.take(path, theirs);
    else {
      const stale = edited && isTextFile(path) && dropsEdits(foreign, kept, theirs);
      this.clashes = [...this.clashes, { path, theirs, base: open ? open.base : stale ? foreign : kept }];
    }
  }

  /** The project now holds the version that the user chose. */
  settle(path: string): void {
    this.clashes = this.clashes.filter((clash) => clash.path !== path);
    this.saveSoon(0);
  }
}
