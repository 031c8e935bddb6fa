// Sheets of any number of cards for Skirmish. No two cards have the same name, and few have the same rule.

export interface LoadCost {
  readonly seconds: number;
  /** What the loaded game and its first match hold. */
  readonly megabytes: number;
  /** The most that the process had held by then. */
  readonly peakMegabytes: number;
}

function cardAt(index: number): Record<string, string> {
  const effects = [
    `deal ${index} to enemy`,
    `gain ${index} block; draw 1`,
    `repeat 2, deal ${index} to enemy`,
    `create card_${index >> 1} in discard; deal ${index} to enemy`,
    `create "Card ${index - 1}" in hand; gain ${index} block`,
    `create random reward in hand; gain ${index} block`,
    `until end of turn, after play by you, gain ${index} block`,
    `choose 1 of hand as card; discard card; deal ${index} + cost of card to enemy`,
  ];
  return {
    id: `card_${index}`,
    name: `Card ${index}`,
    "name.es": `Carta ${index}`,
    cost: `${index % 4}`,
    tags: "reward",
    effect: effects[index % effects.length] ?? "",
    icon: "broadsword",
  };
}

const cardsUpTo = (count: number): Record<string, string>[] =>
  Array.from({ length: count }, (_, index) => cardAt(index));

const fieldsOf = (card: Record<string, string>): string =>
  Object.entries(card)
    .map(([key, value]) => `  ${key}: ${value}\n`)
    .join("");

export const SHEET_FORMS: readonly { readonly id: string; readonly file: string; write(count: number): string }[] = [
  {
    id: "csv",
    file: "many.csv",
    write: (count) =>
      [Object.keys(cardAt(0)), ...cardsUpTo(count).map(Object.values)]
        .map((row) => `${row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")}\n`)
        .join(""),
  },
  {
    id: "yaml-list",
    file: "many.yaml",
    write: (count) =>
      cardsUpTo(count)
        .map((card) => `-${fieldsOf(card).slice(1)}`)
        .join(""),
  },
  {
    id: "yaml-map",
    file: "many.yaml",
    write: (count) =>
      cardsUpTo(count)
        .map(({ id, ...card }) => `${id}:\n${fieldsOf(card)}`)
        .join(""),
  },
];
