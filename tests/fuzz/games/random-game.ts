// A valid game from a seed. Its nouns have fixed names, so that any rule of the grammar fits. All else is drawn.
import { stringify } from "yaml";
import type { Sources } from "../../../src/lang/declarations.ts";
import { Dice } from "../dice.ts";
import { CARDS, VERBS } from "./grammar.ts";
import { cardRule, gameRule } from "./writer.ts";

type Section = Record<string, unknown>;

function zones(dice: Dice): Section {
  const own = { of: "player", holds: "card" };
  const makeRoom = "choose 1 of hand as old; move old to exile";
  return {
    draw: { ...own, seen: "none", contents: dice.pick(["controller", "none"]), pile: true, empty: "reshuffle" },
    hand: { ...own, seen: "controller", limit: 6, ...dice.pick([{}, { full: makeRoom }, { full: "remove card" }]) },
    discard: { ...own, pile: true },
    board: { ...own, active: true, keeps: dice.oneIn(2), limit: dice.between(2, 5) },
    traps: { ...own, seen: "controller", active: true, limit: 2 },
    exile: { ...own, seen: dice.pick(["all", "controller", "none"]) },
    market: { holds: "card", seen: dice.pick(["all", "none"]), pile: dice.oneIn(2) },
    gear: { of: "card", holds: "card", active: dice.oneIn(2), limit: 2, ...dice.pick([{}, { exit: "discard" }]) },
    limbo: { exit: "discard" },
  };
}

function verbs(dice: Dice): Section {
  const timing = (): Section => dice.pick([{}, {}, { triggers: "now" }, { whole: true }]);
  return {
    "draw {count}": { does: "repeat count, pull from draw into hand as card", ...timing() },
    "discard {card}": { does: "move card to discard of owner of card", ...timing() },
    "hit {victim as player} for {amount}": { does: "lower life of victim by amount", affects: "victim", ...timing() },
    "bless {card}": { does: `raise power of card by 1\n${gameRule(dice, "<step>", VERBS.length)}`, ...timing() },
    "bribe {amount}": { needs: "gold >= amount", does: "lower gold by amount", ...timing() },
    ring: { does: gameRule(dice, "<steps>", VERBS.length), ...timing() },
    rest: {},
    reshuffle: { does: "move discard to draw; shuffle draw" },
  };
}

function card(dice: Dice, id: string): Section {
  const headed = (): string => `${dice.oneIn(2) ? "<heading>; " : ""}<steps>`;
  const lines = [
    headed(),
    ...dice.several(0, 1, () => "<line>"),
    ...dice.several(0, 2, () => "<printed>"),
    ...dice.several(0, 1, () => dice.pick(["<keyword>", `ability, ${headed()}`])),
  ];
  // The lines of an effect share their variables, so each line's have a letter of their own.
  const write = (form: string, line: number): string =>
    cardRule(dice, form).replace(/\b(cards?|number|player)\d+\b/g, `$&${"abcdef"[line]}`);
  return {
    id,
    kind: "creature",
    tags: id === CARDS[0] ? "red" : id === CARDS[1] ? "blue" : dice.pick(["red", "blue", "red blue"]),
    cost: dice.below(4),
    power: dice.below(4),
    effect: lines.map(write).join("\n"),
  };
}

function flow(dice: Dice, players: number): string {
  return [
    "set gold to 5",
    "as players",
    ...CARDS.map((id) => `  create ${dice.between(1, 2)} ${id} in draw`),
    "  shuffle draw",
    "  repeat 3, pull from draw into hand as card",
    `create 2 ${dice.pick(CARDS)} in market`,
    "repeat 3, during round, as players, during turn",
    "  draw min(handSize, 2)",
    `  ${gameRule(dice, "<steps>")}`,
    // A pass that is taken unasked tells other seats about a hand.
    `  repeat 3, offer play or use or pass${players === 1 && dice.oneIn(2) ? " unless forced" : ""}`,
    "as players, if life of you > 10, win",
  ].join("\n");
}

export function randomGame(seed: string): Sources {
  const dice = new Dice(seed);
  const players = dice.between(1, 3);
  const settle = `if card is in limbo, move card to ${dice.pick(["board", "board", "traps"])}`;
  const game = {
    format: 1,
    players,
    resolution: dice.pick(["queue", "stack"]),
    order: dice.pick(["age", "slot", "play"]),
    params: { handSize: 1 },
    streams: ["loot"],
    scopes: ["round", "turn"],
    kinds: { card: {}, creature: { is: "card" } },
    stats: {
      life: { of: "player", default: 20, signed: dice.oneIn(2) },
      gold: {},
      power: { of: "card" },
      cost: { of: "card" },
      luck: { of: "card", decimal: true, signed: true },
      age: { of: "card", kept: true },
      friend: { of: "card", holds: "card" },
    },
    zones: zones(dice),
    keywords: { guard: { of: "card" }, haste: { of: "card", rules: cardRule(dice, "<standing>") } },
    weights: { spoils: { ant: 2, bee: 1 } },
    values: { army: "sum of cost in board", "worth of {card}": "age of card + cost of card" },
    verbs: verbs(dice),
    actions: {
      play: {
        with: "card in hand",
        plays: "card",
        does: `move card to limbo\nresolve play of card\n${settle}\nif card is in limbo, discard card`,
      },
      use: { with: "card in board", uses: "card", does: "resolve play of card" },
      pass: { passes: true, does: "end turn" },
    },
    rules: dice.several(0, 2, () => gameRule(dice, "<standing>")).join("\n"),
    ...(dice.oneIn(2) && { checks: "as players, if life of you <= 0, lose" }),
    flow: flow(dice, players),
    cards: CARDS.map((id) => card(dice, id)),
  };
  return { files: { "game.yaml": stringify(game, { lineWidth: 0, aliasDuplicateObjects: false }) }, library: {} };
}
