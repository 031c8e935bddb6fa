// The cards that a game's first seat draws from.
import type { CompiledGame, LiveMatch, MatchOptions } from "../../engine/api.types.ts";
import { trueContents } from "../../engine/contents.ts";
import type { ZoneRef } from "../../engine/view.types.ts";
import type { Deck, DeckRules } from "../../lang/decks/decks.types.ts";
import type { Rules, Zone } from "../../lang/rules/rules.ts";

export interface DrawDeck {
  readonly cards: Deck;
  /** The size of the opening hand. */
  readonly hand: number;
}

/** How far to play in search of the first draw. */
const MOST_CHOICES = 30;

/** A player's own come before the table's. */
export function drawPiles({ zones }: Rules): Zone[] {
  const hidden = zones.filter(({ seen }) => seen === "none");
  return ["player", "table"].flatMap((kind) => hidden.filter(({ kinds }) => kinds.includes(kind)));
}

/** The first part of a deck that a player brings. The others are not drawn from. */
export function broughtDeck({ parts, sampleHand }: DeckRules, deck: Deck): DrawDeck {
  const drawn = (parts[0]?.cards ?? []).filter((card) => Object.hasOwn(deck, card));
  return { cards: Object.fromEntries(drawn.map((card) => [card, deck[card] ?? 0])), hand: sampleHand };
}

/** If the latest action drew from a hidden pile: that pile, and every zone that its cards went on to. */
function drawnDeck(match: LiveMatch): DrawDeck | undefined {
  const { table } = match.view(0);
  const seats = new Map<number, number | undefined>([[table.id, undefined]]);
  for (const [seat, { id }] of (table.zones.players?.entities ?? []).entries()) seats.set(id, seat);
  const moves = match.events(0).filter((event) => event.type === "move");
  const keyOf = ({ zone, holder }: ZoneRef): string => `${holder} ${zone}`;
  const isOurs = ({ holder }: ZoneRef): boolean => seats.has(holder) && (seats.get(holder) ?? 0) === 0;
  const [pile] = drawPiles(match.game.rules).flatMap(({ id }) =>
    moves.map(({ from }) => from).filter((from) => from.zone === id && isOurs(from)),
  );
  if (pile === undefined) return undefined;

  const reached = new Map([[keyOf(pile), pile]]);
  for (const { from, to } of moves) if (reached.has(keyOf(from)) && seats.has(to.holder)) reached.set(keyOf(to), to);
  const counts = new Map<string, number>();
  for (const { zone, holder } of reached.values()) {
    for (const card of trueContents(match.simulation, zone, seats.get(holder))) {
      counts.set(card, (counts.get(card) ?? 0) + 1);
    }
  }
  const draws = moves.filter(({ from }) => keyOf(from) === keyOf(pile));
  const own = draws.filter(({ to }) => seats.get(to.holder) === 0);
  const inOrder = match.game.rules.definitions.filter(({ id }) => counts.has(id));
  return {
    cards: Object.fromEntries(inOrder.map(({ id }) => [id, counts.get(id) ?? 0])),
    hand: own.length || draws.length,
  };
}

/** Plays a match on a fixed seed, taking the first option each time, up to its first draw. Undefined if none comes. */
export function startingDeck(game: CompiledGame, params: MatchOptions["params"] = {}): DrawDeck | undefined {
  const match = game.start({ seed: "odds", params });
  for (let choice = 0; choice < MOST_CHOICES; choice++) {
    const deck = drawnDeck(match);
    const seat = match.waitingFor;
    if (deck !== undefined || seat === undefined) return deck;
    const [action] = match.actions(seat);
    if (action) match.act(seat, action);
  }
  return undefined;
}
