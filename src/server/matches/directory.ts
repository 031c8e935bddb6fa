// Making, finding and listing matches. None of it needs a room.
import { OptionError } from "../../engine/index.ts";
import { settleParams } from "../../lang/params.ts";
import type { MatchSummary } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import { type NewMatch, QUICK_CLOCK, type QuickMatch } from "../../online/requests.ts";
import { allowanceByKey } from "../allowance.ts";
import { randomMatchId, sha256 } from "../secrets.ts";
import type { Services } from "../services.ts";
import { loadMatch } from "./play.ts";
import { type MatchRecord, RECORD_FORMAT, type Seat, summaryOf } from "./record.ts";
import { checkBots, rematchSeats } from "./seating.ts";

const ENDED_LISTED = 10;
const OPEN_LISTED = 200;
/** Counting all matches is slow, so a count serves for this long. */
const COUNT_LASTS = 10_000;

const HOUR = 3600_000;

export interface Asker {
  /** The hash of their token. */
  readonly player: string;
  readonly address: string;
}

type Kind = Pick<MatchRecord, "game" | "params" | "clock">;

export class Directory {
  readonly #services: Services;
  readonly #mayCreate: (address: string) => boolean;
  #unfinished = { count: 0, at: Number.NEGATIVE_INFINITY };

  constructor(services: Services) {
    this.#services = services;
    this.#mayCreate = allowanceByKey(services.clock, services.limits.newMatchesPerAddressPerHour, HOUR);
  }

  #charge({ address }: Asker): void {
    if (!this.#mayCreate(address)) throw new Refused("tooFast", "too many new matches from your address; wait a while");
  }

  #draft({ game: id, params, clock }: Kind, seats: readonly Seat[]): MatchRecord {
    const { hash, game } = this.#services.rulebook.current(id);
    const options = game.rules.about.options.map((option) => option.id);
    const unknown = Object.keys(params).find((name) => !options.includes(name));
    if (unknown !== undefined) throw new Refused("illegal", `the game has no option "${unknown}"`);
    if (clock !== undefined || seats.some(({ holder }) => holder === "bot")) checkBots(game.rules);
    try {
      game.simulate({ params, players: seats.length });
    } catch (error) {
      throw error instanceof OptionError ? new Refused("illegal", error.message) : error;
    }
    const head = { format: RECORD_FORMAT, id: randomMatchId(), game: id, rules: hash } as const;
    return { ...head, params, clock, seats, phase: "waiting", moves: 0 };
  }

  async #add(record: MatchRecord): Promise<string> {
    const { store, clock, limits } = this.#services;
    const now = clock.now();
    if (now - this.#unfinished.at > COUNT_LASTS) this.#unfinished = { count: await store.countUnfinished(), at: now };
    if (this.#unfinished.count >= limits.matches)
      throw new Refused("busy", `the server has its limit of ${limits.matches} unfinished matches`);
    this.#unfinished.count++;
    await store.add(record, now);
    return record.id;
  }

  async checkRoomFor(player: string): Promise<void> {
    const { store, limits } = this.#services;
    const most = limits.matchesPerPlayer;
    if ((await store.matchesOf(player, false, most)).length >= most)
      throw new Refused("tooMany", `you have ${most} open matches; finish or leave one first`);
  }

  async create(asker: Asker, request: NewMatch): Promise<string> {
    const { player } = asker;
    this.#charge(asker);
    const own = request.seats.indexOf("open");
    if (own < 0) throw new Refused("illegal", "a match needs an open seat, for you");
    const seats = request.seats.map(
      (seat, index): Seat =>
        seat === "open" ? { holder: "open", ...(index === own && { player }) } : { holder: "bot", strength: seat },
    );
    const record = this.#draft(request, seats);
    await this.checkRoomFor(player);
    return this.#add(record);
  }

  /** The one match of this kind that waits for players. */
  async quick(asker: Asker, { game: id, params, players }: QuickMatch): Promise<string> {
    const { store, rulebook } = this.#services;
    this.#charge(asker);
    const { rules } = rulebook.current(id).game;
    const clock = rules.about.table.manual ? undefined : QUICK_CLOCK;
    const draft = this.#draft({ game: id, params, clock }, new Array<Seat>(players).fill({ holder: "open" }));
    const quick = sha256(JSON.stringify([id, draft.rules, players, settleParams(rules, params).params]));
    await this.checkRoomFor(asker.player);
    for (;;) {
      const waiting = await store.quickMatch(quick);
      if (waiting !== undefined) return waiting;
      await this.#add({ ...draft, id: randomMatchId(), quick });
    }
  }

  /** It is a new match, so it has the game's current rules. */
  rematch(asker: Asker, record: MatchRecord): Promise<string> {
    this.#charge(asker);
    return this.#add(this.#draft(record, rematchSeats(record)));
  }

  async list(player: string): Promise<MatchSummary[]> {
    const { store } = this.#services;
    const lists = [store.matchesOf(player, false, OPEN_LISTED), store.matchesOf(player, true, ENDED_LISTED)];
    return (await Promise.all(lists)).flat().map((record) => summaryOf(record, player));
  }

  /** A save, which holds the seed and every hidden card. */
  async replay(id: string): Promise<string> {
    const { record } = await this.#services.store.match(id);
    if (record.phase !== "ended") throw new Refused("illegal", "there is no replay until the match has ended");
    const [match] = await loadMatch(this.#services, record);
    return match.save();
  }
}
