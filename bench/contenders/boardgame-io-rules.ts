// Skirmish as a boardgame.io game, tuned for its best figure. Turns and rewards are kept in G, which spares it the work of
// turn and phase events.
import { createRequire } from "node:module";
import type { DefaultPluginAPIs, Game, MoveFn } from "boardgame.io";
import {
  CARDS,
  ENEMIES,
  ENERGY,
  HAND_LIMIT,
  HAND_SIZE,
  HEAL,
  MAX_HP,
  OFFERS,
  REWARDS,
  STARTER,
} from "../skirmish-tables.ts";

// boardgame.io reads NODE_ENV as it loads, and does more checking outside production.
process.env.NODE_ENV = "production";
// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { INVALID_MOVE }: typeof import("boardgame.io/core") = require("boardgame.io/core");
export const framework: typeof import("boardgame.io/internal") = require("boardgame.io/internal");
export const { MCTSBot }: typeof import("boardgame.io/ai") = require("boardgame.io/ai");
const { original }: typeof import("immer") = require("immer");

export interface State {
  hp: number;
  block: number;
  energy: number;
  fight: number;
  turn: number;
  enemyHp: number;
  enemyBlock: number;
  deck: number[];
  pile: number[];
  hand: number[];
  discard: number[];
  offers: number[] | null;
}

type Random = DefaultPluginAPIs["random"];
/** Edits G, and returns whether the move was legal. */
type Move = (G: State, random: Random, argument: number) => boolean;

export const PLAYER = "0";
const SKIP = -1;

function draw(G: State, random: Random, count: number): void {
  for (let left = count; left > 0 && G.hand.length < HAND_LIMIT; left--) {
    if (G.pile.length === 0 && G.discard.length > 0) {
      G.pile = random.Shuffle(G.discard);
      G.discard = [];
    }
    const card = G.pile.pop();
    if (card === undefined) return;
    G.hand.push(card);
  }
}

function startTurn(G: State, random: Random): void {
  G.energy = ENERGY;
  G.block = 0;
  draw(G, random, HAND_SIZE);
}

function startFight(G: State, random: Random): void {
  G.enemyHp = ENEMIES[G.fight]?.hp ?? 0;
  G.enemyBlock = 0;
  G.turn = 0;
  G.pile = random.Shuffle(G.deck);
  G.hand = [];
  G.discard = [];
  G.offers = null;
  startTurn(G, random);
}

const playCard: Move = (G, random, index) => {
  const id = G.hand[index];
  if (G.offers || id === undefined) return false;
  const card = CARDS[id];
  if (card === undefined || card.cost > G.energy) return false;
  const absorbed = Math.min(G.enemyBlock, card.damage);
  G.hand.splice(index, 1);
  G.enemyBlock -= absorbed;
  G.enemyHp -= card.damage - absorbed;
  G.block += card.block;
  G.energy += card.energy - card.cost;
  draw(G, random, card.draw);
  G.discard.push(id);
  if (G.enemyHp <= 0 && G.fight < ENEMIES.length - 1) G.offers = random.Shuffle([...REWARDS]).slice(0, OFFERS);
  return true;
};

const endTurn: Move = (G, random) => {
  const intents = ENEMIES[G.fight]?.intents;
  const intent = intents?.[G.turn++ % intents.length];
  if (G.offers || intent === undefined) return false;
  G.discard.push(...G.hand);
  G.hand = [];
  G.enemyBlock = intent.block;
  G.hp -= Math.max(0, intent.attack - G.block);
  if (G.hp > 0) startTurn(G, random);
  return true;
};

const takeReward: Move = (G, random, id) => {
  if (!G.offers || (id !== SKIP && !G.offers.includes(id))) return false;
  if (id !== SKIP) G.deck.push(id);
  G.hp = Math.min(MAX_HP, G.hp + HEAL);
  G.fight++;
  startFight(G, random);
  return true;
};

/** A move may return a new G in place of editing its draft, which saves most of immer's cost. Freezing stops immer's walk. */
function onPlainCopy(move: Move): MoveFn<State> {
  return ({ G: draft, random }, argument: number) => {
    const old = original(draft) ?? draft;
    const G = {
      ...old,
      deck: old.deck.slice(),
      pile: old.pile.slice(),
      hand: old.hand.slice(),
      discard: old.discard.slice(),
    };
    return move(G, random, argument) ? Object.freeze(G) : INVALID_MOVE;
  };
}

export function legalMoves(G: State): { move: string; args: number[] }[] {
  if (G.offers) return [...G.offers, SKIP].map((id) => ({ move: "takeReward", args: [id] }));
  const moves: { move: string; args: number[] }[] = [{ move: "endTurn", args: [] }];
  for (let i = 0; i < G.hand.length; i++) {
    if ((CARDS[G.hand[i] ?? 0]?.cost ?? 0) <= G.energy) moves.push({ move: "playCard", args: [i] });
  }
  return moves;
}

export const skirmish: Game<State> = {
  name: "skirmish",
  disableUndo: true,
  setup({ random }) {
    const G: State = {
      hp: MAX_HP,
      block: 0,
      energy: 0,
      fight: 0,
      turn: 0,
      enemyHp: 0,
      enemyBlock: 0,
      deck: [...STARTER],
      pile: [],
      hand: [],
      discard: [],
      offers: null,
    };
    startFight(G, random);
    return G;
  },
  moves: { playCard: onPlainCopy(playCard), endTurn: onPlainCopy(endTurn), takeReward: onPlainCopy(takeReward) },
  endIf({ G }) {
    if (G.hp <= 0) return { loser: PLAYER };
    return G.enemyHp <= 0 && !G.offers ? { winner: PLAYER } : undefined;
  },
  ai: { enumerate: legalMoves },
};
