// A connection to one match that mends itself. A command with no reply is sent again, and the server applies it once.
import { Client, type Room, type SeatReservation } from "colyseus.js";
import type { Message, RefusalCode, Reply } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import { CHANNEL, type Command } from "../../online/requests.ts";
import { type Api, newToken } from "./api.ts";

export interface LinkListener {
  hear(message: Exclude<Message, Reply | { type: "farewell" }>): void;
  /** The connection is gone. Unless that is `final`, the link tries again. */
  lost(why: Refused, final: boolean): void;
}

/** Trying again would not help. */
const FINAL: readonly RefusalCode[] = ["malformed", "wrongToken", "noSuchMatch", "tooMany", "fault"];
const FIRST_RETRY = 150;
const LONGEST_RETRY = 5000;
/** A browser is not told when a network drops its socket, so silence has to be noticed. */
const PING_EVERY = 10_000;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Link {
  readonly #api: Api;
  readonly #match: string;
  readonly #listener: LinkListener;
  readonly #pending = new Map<string, { command: Command; resolve(reply: Reply): void }>();
  /** Ids must differ from those of the same player's other tabs. */
  readonly #prefix = newToken().slice(0, 12);
  #sent = 0;
  #failures = 0;
  #closed = false;
  #room: Room | undefined;
  #hangUp = (): void => undefined;

  constructor(api: Api, match: string, listener: LinkListener) {
    this.#api = api;
    this.#match = match;
    this.#listener = listener;
    this.#stayConnected();
  }

  /** Resolves once the server has stored what it does. Rejects with `Refused`. */
  async ask(command: Command): Promise<Reply> {
    const id = `${this.#prefix}.${this.#sent++}`;
    const reply = await new Promise<Reply>((resolve) => {
      this.#pending.set(id, { command, resolve });
      this.#send(id, command);
    });
    if (reply.refusal) throw new Refused(reply.refusal.code, reply.refusal.message);
    return reply;
  }

  close(): void {
    this.#closed = true;
    this.#hangUp();
  }

  #send(id: string, command: Command): void {
    if (this.#room?.connection.isOpen) this.#room.sendBytes(CHANNEL, encoder.encode(JSON.stringify({ id, command })));
  }

  async #stayConnected(): Promise<void> {
    while (!this.#closed) {
      const why = await this.#connect().catch((cause: unknown) =>
        cause instanceof Refused ? cause : new Refused("unavailable", "the room does not answer", { cause }),
      );
      if (this.#closed) return;
      this.#closed = FINAL.includes(why.code);
      this.#listener.lost(why, this.#closed);
      // At random, so that a server which comes back does not meet everyone at once.
      const pause = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  /** Resolves when the connection ends, with the reason. */
  async #connect(): Promise<Refused> {
    const reservation = await this.#api.enter<SeatReservation>(this.#match);
    let why = new Refused("unavailable", "the connection was lost");
    let heard = false;
    let watch: ReturnType<typeof setInterval> | undefined;
    let over = false;
    await new Promise<void>((end, fail) => {
      this.#hangUp = end;
      let silent = 0;
      watch = setInterval(() => {
        silent = heard ? 0 : silent + 1;
        heard = false;
        if (silent > 1) end();
        else if (silent === 1) this.#send("ping", { type: "ping" });
      }, PING_EVERY);
      new Client(this.#api.site).consumeSeatReservation(reservation).then((room: Room) => {
        if (over || this.#closed) {
          room.connection.close();
          return end();
        }
        this.#room = room;
        room.onLeave(() => end());
        room.onMessage(CHANNEL, (bytes: Uint8Array) => {
          if (over) return;
          heard = true;
          const message: Message = JSON.parse(decoder.decode(bytes));
          if (message.type === "farewell") why = new Refused(message.refusal.code, message.refusal.message);
          else this.#hear(message);
        });
        for (const [id, { command }] of this.#pending) this.#send(id, command);
      }, fail);
    }).finally(() => {
      over = true;
      clearInterval(watch);
      this.#room?.connection.close();
      this.#room = undefined;
    });
    return why;
  }

  #hear(message: Exclude<Message, { type: "farewell" }>): void {
    if (message.type === "summary") this.#failures = 0;
    if (message.type !== "reply") {
      this.#listener.hear(message);
      return;
    }
    this.#pending.get(message.id)?.resolve(message);
    this.#pending.delete(message.id);
  }
}
