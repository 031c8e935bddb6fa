import type { Rules } from "../../lang/rules/rules.ts";
import type { Reply, SummaryMessage } from "../../online/answers.types.ts";
import type { Refused } from "../../online/refused.ts";
import type { Command, Emote } from "../../online/requests.ts";
import { Listeners } from "../listeners.ts";
import type { Api } from "./api.ts";
import { Link, type LinkListener } from "./link.ts";
import { OnlineHost } from "./online-host.ts";

/** All that the screens around the table show. It is replaced whenever it changes. */
export interface RoomState {
  readonly room?: SummaryMessage;
  readonly table?: OnlineHost;
  /** On this page's own clock, `performance.now()`. */
  readonly deadline?: number | undefined;
  readonly lost?: { readonly why: Refused; readonly final: boolean } | undefined;
  /** The latest of each seat. */
  readonly emotes: Readonly<Record<number, { readonly emote: Emote; readonly serial: number }>>;
  /** That of the latest move, unless it went through. */
  readonly refused?: Refused | undefined;
}

/** This page's place in a match's room. */
export class Visit {
  state: RoomState = { emotes: {} };
  readonly #rules: Rules;
  readonly #link: Link;
  readonly #listeners = new Listeners();
  readonly subscribe = this.#listeners.subscribe;
  #emotes = 0;

  constructor(api: Api, match: string, rules: Rules) {
    this.#rules = rules;
    this.#link = new Link(api, match, {
      hear: (message) => this.#hear(message),
      lost: (why, final) => this.change({ lost: { why, final } }),
    });
  }

  ask(command: Command): Promise<Reply> {
    return this.#link.ask(command);
  }

  close(): void {
    this.#link.close();
  }

  change(change: Partial<RoomState>): void {
    this.state = { ...this.state, ...change };
    this.#listeners.notify();
  }

  #hear(message: Parameters<LinkListener["hear"]>[0]): void {
    if (message.type === "summary") this.change({ room: message, lost: undefined });
    else if (message.type === "emote")
      this.change({ emotes: { ...this.state.emotes, [message.seat]: { ...message, serial: this.#emotes++ } } });
    else {
      this.state.table?.show(message);
      const deadline = message.timeLeft === undefined ? undefined : performance.now() + message.timeLeft;
      this.change({ deadline, table: this.state.table ?? new OnlineHost(this, this.#rules, message) });
    }
  }
}
