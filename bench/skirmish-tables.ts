// Skirmish's numbers, written out for the two contenders that do not read its files.

export interface Card {
  readonly cost: number;
  readonly damage: number;
  readonly block: number;
  readonly draw: number;
  readonly energy: number;
}

export interface Enemy {
  readonly hp: number;
  /** Block absorbs several hits as it would their sum, so an attack is one number. */
  readonly intents: readonly { readonly attack: number; readonly block: number }[];
}

function card(cost: number, { damage = 0, block = 0, draw = 0, energy = 0 }: Partial<Card>): Card {
  return { cost, damage, block, draw, energy };
}

const attack = (amount: number): Enemy["intents"][number] => ({ attack: amount, block: 0 });
const block = (amount: number): Enemy["intents"][number] => ({ attack: 0, block: amount });

/** In the order of cards.csv. Decks hold indexes into this. */
export const CARDS: readonly Card[] = [
  card(1, { damage: 6 }),
  card(1, { block: 5 }),
  card(1, { draw: 2 }),
  card(2, { damage: 14 }),
  card(1, { damage: 8 }),
  card(2, { block: 13 }),
  card(1, { damage: 5, block: 4 }),
  card(0, { draw: 2 }),
  card(0, { energy: 1, draw: 1 }),
];
export const STARTER: readonly number[] = [0, 0, 0, 0, 0, 1, 1, 1, 1, 2];
export const REWARDS: readonly number[] = [3, 4, 5, 6, 7, 8];

export const ENEMIES: readonly Enemy[] = [
  { hp: 24, intents: [attack(6), attack(6), block(6)] },
  { hp: 36, intents: [attack(10), block(10), attack(14)] },
  { hp: 52, intents: [block(12), attack(16), attack(18)] },
];

export const MAX_HP = 50;
export const ENERGY = 3;
export const HAND_SIZE = 5;
export const HAND_LIMIT = 8;
export const HEAL = 10;
export const OFFERS = 3;
