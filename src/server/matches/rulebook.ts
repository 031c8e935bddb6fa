// Every version of every game that a match has begun under, by the hash of its text.
import { LRUCache } from "lru-cache";
import type { CompiledGame } from "../../engine/api.types.ts";
import { compileGame } from "../../engine/index.ts";
import type { Sources } from "../../lang/declarations.ts";
import { Refused } from "../../online/refused.ts";
import { sha256 } from "../secrets.ts";
import type { Store } from "../storage/store.ts";

export interface Edition {
  readonly hash: string;
  readonly game: CompiledGame;
}

const EARLIER_EDITIONS_KEPT = 16;

export class Rulebook {
  readonly #store: Store;
  /** By the game's name in the site's addresses. */
  readonly #current = new Map<string, Edition>();
  readonly #earlier = new LRUCache<string, CompiledGame>({
    max: EARLIER_EDITIONS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (hash) => {
      const text = await this.#store.rules(hash);
      return text === undefined ? undefined : compileGame(JSON.parse(text));
    },
  });

  constructor(store: Store) {
    this.#store = store;
  }

  /** New matches of the game begin under these rules. */
  async offer(id: string, sources: Sources): Promise<void> {
    const text = JSON.stringify(sources);
    const edition = { hash: sha256(text), game: compileGame(sources) };
    await this.#store.addRules(edition.hash, text);
    this.#current.set(id, edition);
  }

  current(id: string): Edition {
    const edition = this.#current.get(id);
    if (edition) return edition;
    throw new Refused("illegal", `"${id}" is not played online here (${[...this.#current.keys()].join(", ")} are)`);
  }

  async game(hash: string): Promise<CompiledGame> {
    const current = [...this.#current.values()].find((edition) => edition.hash === hash);
    const game = current?.game ?? (await this.#earlier.fetch(hash));
    if (game === undefined) throw new Refused("noSuchMatch", "no match here has those rules");
    return game;
  }
}
