// What each command, a bot's move and a lapsed clock do to a match.
import type { LiveMatch } from "../../engine/api.types.ts";
import type { Rules } from "../../lang/rules/rules.ts";
import type { Reply } from "../../online/answers.types.ts";
import { Refused } from "../../online/refused.ts";
import type { Command, Emote } from "../../online/requests.ts";
import type { Services } from "../services.ts";
import type { Audience, News } from "./audience.ts";
import type { Asker, Directory } from "./directory.ts";
import type { Keeper } from "./keeper.ts";
import { act, begin, forcedPassOf, heardLast, type Played, refusingIllegal, undo } from "./play.ts";
import { heldSeat, type MatchRecord, type Person, seatOf, withPerson } from "./record.ts";
import { checkBots, checkDeck, isReady, seatBot, sit, stand, withoutAbsent } from "./seating.ts";
import { ended, following, forfeit, lapse } from "./turns.ts";

interface Answer extends Pick<Reply, "foreseen" | "match"> {
  readonly news?: News | undefined;
}

type Of<Type extends Command["type"]> = Extract<Command, { type: Type }>;

const EMOTE_EVERY = 2000;
/** Of the limit on moves, for each seat. Otherwise a player who is losing could undo their way to a draw. */
const UNDO_SHARE = 1 / 40;

export class Commands {
  readonly #services: Services;
  readonly #directory: Directory;
  readonly #keeper: Keeper;
  readonly #audience: Audience;
  /** By seat. */
  readonly #emotedAt = new Map<number, number>();

  constructor(services: Services, directory: Directory, keeper: Keeper, audience: Audience) {
    this.#services = services;
    this.#directory = directory;
    this.#keeper = keeper;
    this.#audience = audience;
  }

  async obey(record: MatchRecord, asker: Asker, id: string, command: Exclude<Command, Of<"ping">>): Promise<Answer> {
    const { player } = asker;
    if (command.type === "sit") return this.#sit(record, player, command);
    if (command.type === "stand") return this.#reseat(stand(record, player));
    const seat = heldSeat(record, player) ?? -1;
    const person = record.seats[seat];
    if (person?.holder !== "person") throw new Refused("wrongToken", "your token holds no seat in this match");
    switch (command.type) {
      case "seatBot":
        checkBots(await this.#rules(record));
        return this.#reseat(seatBot(record, player, command.seat, command.strength));
      case "act":
      case "undo":
        return person.latest === id ? {} : { news: await this.#move(record, seat, person, id, command) };
      case "foresee": {
        const match = await this.#matchFor(record, seat, person, command);
        return { foreseen: refusingIllegal(() => match.foresee(seat, command.actions)) };
      }
      case "concede":
        return this.#concede(record, seat, person);
      case "rematch":
        return { match: await this.#rematch(asker, record, seat) };
      case "emote":
        return this.#emote(seat, command.emote);
    }
  }

  async moveBot(record: MatchRecord, option: number): Promise<News> {
    const match = await this.#keeper.match();
    const seat = match.waitingFor ?? -1;
    return this.#keep(record, match, act(match, seat, match.actions(seat).slice(option, option + 1)));
  }

  async lapse(record: MatchRecord): Promise<undefined> {
    await this.#change(lapse(record));
  }

  async #rules(record: MatchRecord): Promise<Rules> {
    return (await this.#services.rulebook.game(record.rules)).rules;
  }

  async #sit(record: MatchRecord, player: string, { name, deck }: Of<"sit">): Promise<Answer> {
    if (record.phase !== "waiting") {
      if (heldSeat(record, player) === undefined) throw new Refused("full", "the match has begun");
      return {};
    }
    checkDeck(await this.#rules(record), record, deck);
    const next = sit(withoutAbsent(record, this.#audience.isPresent), { holder: "person", player, name, deck });
    if (seatOf(record, player) === undefined) await this.#directory.checkRoomFor(player);
    return this.#reseat(next);
  }

  async #reseat(record: MatchRecord): Promise<Answer> {
    if (!isReady(record)) {
      if (record !== this.#keeper.known?.record) await this.#keeper.keep(record);
      return {};
    }
    const { rulebook, clock, log, newSeed } = this.#services;
    const match = begin(await rulebook.game(record.rules), record, newSeed());
    const seats = record.seats.map((seat) => (seat.holder === "person" ? { ...seat, deck: undefined } : seat));
    await this.#keeper.begin(following({ ...record, seats, phase: "playing" }, match, clock.now()), match);
    log.info({ match: record.id, game: record.game, seats: seats.length }, "match begun");
    return { news: { heard: heardLast(match) } };
  }

  #matchFor(
    record: MatchRecord,
    seat: number,
    person: Person,
    command: Of<"act" | "undo" | "foresee">,
  ): Promise<LiveMatch> {
    const { phase, moves, turn } = record;
    if (phase !== "playing") throw new Refused("illegal", `the match has ${phase === "ended" ? "ended" : "not begun"}`);
    if (person.forfeit) throw new Refused("illegal", "you have left this match");
    if (command.at !== moves)
      throw new Refused("stale", `that was for move ${command.at}, and the match is at ${moves}`);
    // An undo after another seat has been asked would take its chance from it, and start both clocks afresh.
    if (turn?.seat !== seat)
      throw new Refused("notYourTurn", `it is seat ${turn?.seat} that must act, not seat ${seat}`);
    return this.#keeper.match();
  }

  async #move(
    record: MatchRecord,
    seat: number,
    person: Person,
    id: string,
    command: Of<"act" | "undo">,
  ): Promise<News> {
    const match = await this.#matchFor(record, seat, person, command);
    if (command.type === "undo") {
      const undos = (person.undos ?? 0) + 1;
      if (undos > this.#services.limits.movesPerMatch * UNDO_SHARE)
        throw new Refused("tooMany", "you have used all your undos in this match");
      return this.#keep(withPerson(record, seat, { latest: id, undos }), match, undo(match, seat, command.steps));
    }
    // The table makes a forced pass by itself, so one is no sign that its player is back.
    const isBack = person.lapses !== undefined && forcedPassOf(match, seat) < 0;
    const pardon = isBack && { lapsedIn: undefined, lapses: record.turn?.lapsed ? person.lapses : undefined };
    return this.#keep(withPerson(record, seat, { latest: id, ...pardon }), match, act(match, seat, command.actions));
  }

  async #keep(record: MatchRecord, match: LiveMatch, played: Played): Promise<News> {
    const { clock, limits } = this.#services;
    const next = following({ ...record, moves: record.moves + 1 }, match, clock.now());
    const isEndless = next.phase === "playing" && next.moves >= limits.movesPerMatch;
    await this.#change(isEndless ? ended(next, { winners: [], losers: [] }) : next, played);
    return { heard: played.heard, mover: played.move.seat };
  }

  async #change(record: MatchRecord, played?: Played): Promise<void> {
    await this.#keeper.keep(record, played?.move);
    const { id: match, phase, moves, outcome } = record;
    if (phase === "ended") this.#services.log.info({ match, moves, ...outcome }, "match ended");
  }

  async #concede(record: MatchRecord, seat: number, person: Person): Promise<Answer> {
    if (record.phase === "waiting") throw new Refused("illegal", "the match has not begun");
    if (record.phase === "playing" && !person.forfeit)
      await this.#change(forfeit(record, seat, "conceded", !(await this.#rules(record)).about.table.manual));
    return {};
  }

  async #rematch(asker: Asker, record: MatchRecord, by: number): Promise<string> {
    if (record.phase !== "ended") throw new Refused("illegal", "the match has not ended");
    if (record.rematch !== undefined) return record.rematch.match;
    const match = await this.#directory.rematch(asker, record);
    await this.#keeper.keep({ ...record, rematch: { match, by } });
    return match;
  }

  #emote(seat: number, emote: Emote): Answer {
    const now = this.#services.clock.now();
    if (now - (this.#emotedAt.get(seat) ?? -EMOTE_EVERY) < EMOTE_EVERY)
      throw new Refused("tooFast", "wait a moment before the next emote");
    this.#emotedAt.set(seat, now);
    this.#audience.broadcast({ type: "emote", seat, emote });
    return {};
  }
}
