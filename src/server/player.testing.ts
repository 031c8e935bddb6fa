// A player with no screen, on the table's own link. Tests, the crash trial and the benchmark share it.
import type { Action } from "../engine/view.types.ts";
import type { FrameMessage, MatchSummary, Reply, SummaryMessage } from "../online/answers.types.ts";
import type { Refused } from "../online/refused.ts";
import type { Command, NewMatch } from "../online/requests.ts";
import { Api, newToken } from "../web/online/api.ts";
import { Link } from "../web/online/link.ts";

export class Player {
  readonly token: string;
  readonly api: Api;
  room: SummaryMessage | undefined;
  frame: FrameMessage | undefined;
  readonly emotes: string[] = [];
  readonly losses: Refused[] = [];
  onChange = (): void => undefined;
  #link: Link | undefined;
  #waiting: (() => void)[] = [];

  constructor(site: string, token: string = newToken()) {
    this.token = token;
    this.api = new Api(site, token);
  }

  get summary(): MatchSummary | undefined {
    return this.room?.summary;
  }

  get actions(): Action[] {
    return this.frame?.view.choice?.options.map(({ action }) => action) ?? [];
  }

  /** Resolves once the room has answered, or has turned the player away. */
  async enter(match: string): Promise<this> {
    this.leave();
    const changed = (): void => {
      for (const wake of this.#waiting.splice(0)) wake();
      this.onChange();
    };
    let isOver = false;
    this.#link = new Link(this.api, match, {
      hear: (message) => {
        if (message.type === "summary") this.room = message;
        else if (message.type === "frame") this.frame = message;
        else this.emotes.push(`${message.seat} ${message.emote}`);
        changed();
      },
      lost: (why, final) => {
        this.losses.push(why);
        isOver = final;
        changed();
      },
    });
    await this.until(() => isOver || this.summary?.phase === "waiting" || this.frame);
    return this;
  }

  leave(): void {
    this.#link?.close();
    [this.room, this.frame] = [undefined, undefined];
  }

  async until(holds: () => unknown): Promise<void> {
    while (!holds()) await new Promise<void>((wake) => this.#waiting.push(wake));
  }

  ask(command: Command): Promise<Reply> {
    if (this.#link === undefined) throw new Error("the player has entered no match");
    return this.#link.ask(command);
  }

  /** Takes an action, or the one of this name. */
  act(wanted: Action | string | undefined): Promise<Reply> {
    const action =
      typeof wanted === "string" ? this.actions.find((each) => each.type === "do" && each.action === wanted) : wanted;
    if (action === undefined) throw new Error(`${wanted} is not on offer`);
    return this.ask({ type: "act", at: this.frame?.at ?? 0, actions: [action] });
  }
}

/** Makes a match, seats the players in order, and resolves once all have seen it begin. */
export async function seatAll(
  players: readonly Player[],
  wanted: Pick<NewMatch, "game"> & Partial<NewMatch>,
): Promise<string> {
  const seats = players.map(() => "open" as const);
  const match = (await players[0]?.api.create({ params: {}, seats, ...wanted })) ?? "";
  for (const [seat, player] of players.entries()) {
    await player.enter(match);
    await player.ask({ type: "sit", name: `Seat ${seat}` });
  }
  await Promise.all(players.map((player) => player.until(() => player.frame)));
  return match;
}
