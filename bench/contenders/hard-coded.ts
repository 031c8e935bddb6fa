// Skirmish hard-coded, as the practical limit in JavaScript: no engine, typed arrays, no allocation in the loop.
// It still does a game's real work: it shuffles whole piles, deals three offers, and lists the legal actions before each
// uniform-random choice. Every index is in range, so V8 compiles each `?? 0` away.
import { compete } from "../measure.ts";
import {
  CARDS,
  type Card,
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

const FIGHTS = ENEMIES.length;
const INTENTS = 3;
/** The action that ends the turn or skips the reward. */
const PASS = -1;
const BATCH = 10_000;

const column = (key: keyof Card): Int32Array => Int32Array.from(CARDS, (card) => card[key]);
const COST = column("cost");
const DAMAGE = column("damage");
const BLOCK = column("block");
const DRAW = column("draw");
const GAIN = column("energy");
const ENEMY_HP = Int32Array.from(ENEMIES, (enemy) => enemy.hp);
const ALL_INTENTS = ENEMIES.flatMap((enemy) => enemy.intents);
const INTENT_ATTACK = Int32Array.from(ALL_INTENTS, (intent) => intent.attack);
const INTENT_BLOCK = Int32Array.from(ALL_INTENTS, (intent) => intent.block);

const rng = Int32Array.of(0x9e3779b9, 0x243f6a88, 0xb7e15162, 1);

/** sfc32. A whole number in [0, bound), scaled from 24 bits, with a bias under one in a million. */
const below = (bound: number): number => {
  const b = rng[1] ?? 0;
  const c = rng[2] ?? 0;
  const counter = rng[3] ?? 0;
  const out = ((rng[0] ?? 0) + b + counter) | 0;
  rng[0] = b ^ (b >>> 9);
  rng[1] = c + (c << 3);
  rng[2] = ((c << 21) | (c >>> 11)) + out;
  rng[3] = counter + 1;
  return Math.imul(out >>> 8, bound) >>> 24;
};

/** Fisher-Yates, inside out: writes a shuffle of the first `size` cards of `from` into `to`. */
const shuffleInto = (to: Int32Array, from: Int32Array, size: number): void => {
  to[0] = from[0] ?? 0;
  for (let i = 1; i < size; i++) {
    const j = below(i + 1);
    to[i] = to[j] ?? 0;
    to[j] = from[i] ?? 0;
  }
};

const MAX_DECK = STARTER.length + FIGHTS - 1;
const deck = new Int32Array(MAX_DECK);
const pile = new Int32Array(MAX_DECK);
const discard = new Int32Array(MAX_DECK);
const hand = new Int32Array(HAND_LIMIT);
const legal = new Int32Array(HAND_LIMIT + 1);
const rewards = Int32Array.from(REWARDS);
const offers = new Int32Array(REWARDS.length);
/** In the current batch. */
const decisions = new Int32Array(1);
// Rewards are appended, so a new run only has to reset the size.
deck.set(STARTER);

/** Returns the player's health after the fight. 0 or less is a loss. */
function fight(enemy: number, deckSize: number, startingHp: number): number {
  let hp = startingHp;
  let enemyHp = ENEMY_HP[enemy] ?? 0;
  let enemyBlock = 0;
  let intent = 0;
  let pileSize = deckSize;
  let discardSize = 0;
  let handSize = 0;
  let energy = ENERGY;
  let block = 0;
  let toDraw = HAND_SIZE;
  let limbo = -1;
  shuffleInto(pile, deck, deckSize);
  for (;;) {
    for (; toDraw > 0 && handSize < HAND_LIMIT; toDraw--) {
      if (pileSize === 0) {
        if (discardSize === 0) break;
        shuffleInto(pile, discard, discardSize);
        pileSize = discardSize;
        discardSize = 0;
      }
      hand[handSize++] = pile[--pileSize] ?? 0;
    }
    // A played card is discarded after its draws.
    if (limbo >= 0) discard[discardSize++] = limbo;

    let count = 0;
    for (let i = 0; i < handSize; i++) if ((COST[hand[i] ?? 0] ?? 0) <= energy) legal[count++] = i;
    legal[count++] = PASS;
    const action = legal[below(count)] ?? 0;
    decisions[0] = (decisions[0] ?? 0) + 1;

    if (action === PASS) {
      while (handSize > 0) discard[discardSize++] = hand[--handSize] ?? 0;
      hp -= Math.max(0, (INTENT_ATTACK[enemy * INTENTS + intent] ?? 0) - block);
      if (hp <= 0) return hp;
      enemyBlock = INTENT_BLOCK[enemy * INTENTS + intent] ?? 0;
      intent = (intent + 1) % INTENTS;
      energy = ENERGY;
      block = 0;
      toDraw = HAND_SIZE;
      limbo = -1;
    } else {
      const card = hand[action] ?? 0;
      const damage = DAMAGE[card] ?? 0;
      const absorbed = Math.min(enemyBlock, damage);
      hand[action] = hand[--handSize] ?? 0;
      enemyBlock -= absorbed;
      enemyHp -= damage - absorbed;
      if (enemyHp <= 0) return hp;
      block += BLOCK[card] ?? 0;
      energy += (GAIN[card] ?? 0) - (COST[card] ?? 0);
      toDraw = DRAW[card] ?? 0;
      limbo = card;
    }
  }
}

/** Returns 1 for a win and 0 for a loss. */
function playRun(): number {
  let hp = MAX_HP;
  let deckSize = STARTER.length;
  for (let enemy = 0; ; enemy++) {
    hp = fight(enemy, deckSize, hp);
    if (hp <= 0) return 0;
    if (enemy === FIGHTS - 1) return 1;
    shuffleInto(offers, rewards, rewards.length);
    for (let i = 0; i < OFFERS; i++) legal[i] = i;
    legal[OFFERS] = PASS;
    const action = legal[below(OFFERS + 1)] ?? 0;
    decisions[0] = (decisions[0] ?? 0) + 1;
    if (action !== PASS) deck[deckSize++] = offers[action] ?? 0;
    hp = Math.min(MAX_HP, hp + HEAL);
  }
}

await compete((totals) => {
  let wins = 0;
  decisions[0] = 0;
  for (let run = 0; run < BATCH; run++) wins += playRun();
  totals.runs += BATCH;
  totals.wins += wins;
  totals.decisions += decisions[0];
});
