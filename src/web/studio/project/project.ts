import { encodeLike } from "../../../lang/edit/encoding.ts";
import { LIMITS } from "../../../lang/limits.ts";
import { isGameFile } from "../../../lang/read/file-types.ts";
import type { Gap } from "../../../lang/read/translations.ts";
import { Listeners } from "../../listeners.ts";
import { Checker } from "./checker.ts";
import { sameBytes, textOf } from "./encoding.ts";
import { urlOf } from "./file-urls.ts";
import { History, type Versions } from "./history.ts";
import { Keeper } from "./keeper.ts";
import type { Changes, CheckedGame, ProjectState, Shelf } from "./project.types.ts";

/** A pause in typing. */
const CHECK_AFTER_MS = 150;

/** A game that is open in the studio: its files, which are saved and checked as they change. */
export class Project {
  /** The same on every visit, for keys in storage. */
  readonly id: string;
  /** The folder's name. Undefined for a project that is kept in the browser. */
  readonly folder: string | undefined;
  /** Replaced, never changed. */
  state: ProjectState;
  /** The first version of this visit that had no error, which edits are measured against. */
  firstGame: CheckedGame | undefined;
  readonly keeper: Keeper;
  private readonly shelf: Shelf;
  readonly #listeners = new Listeners();
  readonly subscribe = this.#listeners.subscribe;
  private readonly history = new History();
  private readonly checker = new Checker();
  private checkTimer: ReturnType<typeof setTimeout> | undefined;
  private checkRuns = false;

  constructor(shelf: Shelf) {
    const { id, folder, files } = shelf;
    [this.id, this.folder, this.shelf] = [id, folder, shelf];
    const unchanged = { saving: "saved", clashes: [], canUndo: false, canRedo: false } as const;
    this.state = {
      files,
      game: undefined,
      outline: { sheets: [], languages: ["en"], modules: [] },
      problems: [],
      checking: true,
      ...unchanged,
    };
    this.keeper = new Keeper(shelf, {
      files: () => this.state.files,
      take: (path, bytes) => this.record(new Map([[path, bytes]]), undefined),
      report: (state) => this.update(state),
    });
    this.check();
  }

  bytes(path: string): Uint8Array | undefined {
    return this.state.files.get(path);
  }

  /** As it is in the file, line ends included. */
  text(path: string): string | undefined {
    const bytes = this.bytes(path);
    return bytes && textOf(bytes);
  }

  /** An address for a picture, font or sound. */
  fileUrl(path: string): string | undefined {
    const bytes = this.bytes(path);
    return bytes && urlOf(path, bytes);
  }

  write(path: string, content: string | Uint8Array, group?: string): void {
    this.change({ [path]: content }, group);
  }

  /**
   * One step of undo, which joins the last if it has the same `group`. Throws, and changes nothing, if a path is not
   * one that a game can have.
   */
  change(changes: Changes, group?: string): void {
    const versions = Object.entries(changes).map(([path, content]) => {
      const bytes = typeof content === "string" ? encodeLike(path, content, this.bytes(path)) : content;
      if (!isGameFile(path)) throw new Error(`"${path}" is not a file that a game can have`);
      if ((bytes?.length ?? 0) > LIMITS.fileBytes) throw new Error(`"${path}" is over ${LIMITS.fileBytes / 1e6} MB`);
      return [path, bytes] as const;
    });
    this.record(new Map(versions.filter(([path, bytes]) => !sameBytes(bytes, this.bytes(path)))), group);
  }

  travel(way: "undo" | "redo"): void {
    this.put(this.history.travel(way, this.state.files));
  }

  /** The state once the files as they are now have been checked. */
  settled(): Promise<ProjectState> {
    return new Promise((resolve) => {
      const look = (): void => {
        if (this.state.checking) return;
        stop();
        resolve(this.state);
      };
      const stop = this.subscribe(look);
      look();
    });
  }

  /** Each text in the files as they are now that lacks one of the game's languages. */
  gaps(): Promise<Gap[]> {
    return this.checker.gaps(this.state.files);
  }

  private update(change: Partial<ProjectState>): void {
    this.state = { ...this.state, ...change };
    this.#listeners.notify();
  }

  private record(versions: Versions, group: string | undefined): void {
    if (versions.size === 0) return;
    this.history.record(new Map([...versions.keys()].map((path) => [path, this.bytes(path)])), group);
    this.put(versions);
  }

  private put(versions: Versions): void {
    if (versions.size === 0) return;
    const files = new Map(this.state.files);
    for (const [path, bytes] of versions) {
      if (bytes === undefined) files.delete(path);
      else files.set(path, bytes);
    }
    this.update({ files, checking: true, canUndo: this.history.canUndo, canRedo: this.history.canRedo });
    this.keeper.saveSoon();
    clearTimeout(this.checkTimer);
    this.checkTimer = setTimeout(() => this.check(), CHECK_AFTER_MS);
  }

  private async check(): Promise<void> {
    if (this.checkRuns || !this.state.checking) return;
    this.checkRuns = true;
    const { files } = this.state;
    const { game, outline = this.state.outline, problems } = await this.checker.check(files);
    this.checkRuns = false;
    this.firstGame ??= game;
    if (game !== undefined) this.shelf.describe?.(game);
    this.update({ game: game ?? this.state.game, outline, problems, checking: files !== this.state.files });
    await this.check();
  }
}
