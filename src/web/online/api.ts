// The server's routes. Like the link, it needs no page, so tests and the benchmark play through it too.

import type { Sources } from "../../lang/declarations.ts";
import type { MatchSummary, Refusal } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import type { NewMatch, QuickMatch } from "../../online/requests.ts";
import type { Icons } from "../../site/site.types.ts";

const ANSWER_WITHIN = 15_000;

/** 256 random bits. Whoever has it holds its player's seats. */
export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Api {
  /** The site's address, with a slash at its end. */
  site: string;
  readonly #token: string;

  constructor(site: string, token: string) {
    this.site = site;
    this.#token = token;
  }

  /** Rejects with `Refused`, also when the server does not answer. */
  async #ask(method: "GET" | "POST", path: string, body?: unknown): Promise<string> {
    const headers = { authorization: `Bearer ${this.#token}`, "content-type": "application/json" };
    const init = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(ANSWER_WITHIN) };
    let refusal: Refusal;
    try {
      const response = await fetch(`${this.site}api/${path}`, init);
      const text = await response.text();
      if (response.ok) return text;
      const { code, message } = JSON.parse(text).refusal;
      refusal = { code, message };
    } catch (cause) {
      throw new Refused("unavailable", "the server does not answer", { cause });
    }
    throw new Refused(refusal.code, refusal.message);
  }

  async #json<Answer>(method: "GET" | "POST", path: string, body?: unknown): Promise<Answer> {
    return JSON.parse(await this.#ask(method, path, body));
  }

  async create(wanted: NewMatch): Promise<string> {
    return (await this.#json<{ match: string }>("POST", "matches", wanted)).match;
  }

  async quick(wanted: QuickMatch): Promise<string> {
    return (await this.#json<{ match: string }>("POST", "quick", wanted)).match;
  }

  matches(): Promise<MatchSummary[]> {
    return this.#json("GET", "matches");
  }

  match(id: string): Promise<MatchSummary> {
    return this.#json("GET", `matches/${encodeURIComponent(id)}`);
  }

  enter<Reservation>(id: string): Promise<Reservation> {
    return this.#json("POST", `matches/${encodeURIComponent(id)}/enter`);
  }

  replay(id: string): Promise<string> {
    return this.#ask("GET", `matches/${encodeURIComponent(id)}/replay`);
  }

  rules(hash: string): Promise<{ readonly sources: Sources; readonly icons: Icons }> {
    return this.#json("GET", `rules/${hash}`);
  }
}
