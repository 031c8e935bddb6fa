// The readers of users' files. Each `run` throws if its reader does anything but accept the input or refuse it properly.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { parse } from "yaml";
import { compileGame, resumeMatch, SaveError } from "../../../src/engine/index.ts";
import { openReplay } from "../../../src/engine/saves/replay.ts";
import { readSave, writeSave } from "../../../src/engine/saves/text.ts";
import { checkGame } from "../../../src/lang/check/game.ts";
import { chanceOf, deckRulesOf } from "../../../src/lang/decks/decks.testing.ts";
import type { DeckRules } from "../../../src/lang/decks/decks.types.ts";
import type { Sources } from "../../../src/lang/declarations.ts";
import { withinLimits } from "../../../src/lang/problems.ts";
import { readDeclarations } from "../../../src/lang/read/read.ts";
import { loadSources, packagePath } from "../../../src/node/index.ts";
import { sourcesOf } from "../../../src/node/sources.ts";
import { Dice } from "../dice.ts";
import { randomGame } from "../games/random-game.ts";
import { cardRule } from "../games/writer.ts";
import { exerciseGame, exerciseMatch, playOn } from "./exercise.ts";
import { type Mutation, mutateData, mutateText, swapWord } from "./mutations.ts";

export interface Target {
  readonly seeds: readonly string[];
  readonly mutations: readonly Mutation[];
  run(input: string): void;
}

const TEXT = [mutateText, swapWord];
const numbered = <Item>(count: number, make: (seed: string) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(`${index}`));
const randomYaml = (seed: string): string => randomGame(seed).files["game.yaml"] ?? "";

const BASE = JSON.stringify({
  ...parse(randomYaml("0")),
  rules: "",
  cards: ["ant", "bee", "cat", "dog", "eel"].map((id) => ({ id, tags: "red blue" })),
  flow: "as players, create 3 fox in hand, create 2 fox in board\nrepeat 3, during turn, offer play or use",
});

/** A random game that plays the card "fox" of this sheet. */
const withSheet = (sheet: string): Sources => ({ files: { "game.yaml": BASE, "cards.csv": sheet }, library: {} });

async function rules(): Promise<Target> {
  const withEffect = (effect: string): Sources =>
    withSheet(`id,kind,effect\nfox,creature,"${effect.replaceAll('"', '""')}"`);
  const { declarations } = readDeclarations(withEffect("rest"));
  assert(declarations);
  const forms = ["<line>", "<printed>", "<heading>; <steps>", "ability, <steps>", "repeat 2\n  <steps>\n<line>"];
  return {
    seeds: forms.flatMap((form) => numbered(30, (seed) => cardRule(new Dice(form + seed), form))),
    mutations: TEXT,
    run(text: string): void {
      // Most inputs have a mistake, which is found ten times sooner without reading the files again.
      const definitions = declarations.definitions.map((each) =>
        each.effect ? { ...each, effect: { ...each.effect, text } } : each,
      );
      const checked = withinLimits([], () => checkGame({ ...declarations, definitions }, { scripts: [], probes: [] }));
      if (checked?.problems.every(({ severity }) => severity === "warning")) exerciseGame(withEffect(text));
    },
  };
}

async function sheets(): Promise<Target> {
  const sheet = 'id,name,name.es,Qty,cost,cost+,tags,gear,effect\nfox,Fox,Zorro,2,1,0,red,2 ant,"repeat 2,\n  ring"\n';
  return {
    seeds: [sheet, `sep=;\nMy cards\n${sheet.replaceAll(",", ";")}# a remark\nTotal;;;2`, sheet.replaceAll(",", "\t")],
    mutations: TEXT,
    run: (text) => exerciseGame(withSheet(text)),
  };
}

async function games(): Promise<Target> {
  const folders = readdirSync(packagePath("docs", "cookbook")).map((name) => packagePath("docs", "cookbook", name));
  const written = await Promise.all(
    folders.map(async (folder) => (await loadSources(folder)).files["game.yaml"] ?? ""),
  );
  const aliased =
    "format: 1\nflow: win\ncards:\n  - &a { id: ant, name: &n Ant }\n  - { <<: *a, id: bee, about: *n }\n";
  return {
    seeds: [...written, ...numbered(4, randomYaml), aliased],
    mutations: TEXT,
    run: (text) => exerciseGame(sourcesOf({ "game.yaml": text })),
  };
}

/** Whatever is read can be checked, and comes back the same from its own list. */
function readDeck(decks: DeckRules, text: string): void {
  const { deck } = decks.read(text);
  decks.read(text, "es");
  if (decks.check(deck).length > 0) return;
  for (const form of [decks.write(deck), decks.code(deck)]) assert.deepEqual(decks.read(form), { deck, problems: [] });
}

async function lists(): Promise<Target> {
  const decks = deckRulesOf();
  const deck = decks.random(chanceOf(1));
  const seeds = [
    `${decks.write(deck, "es")}https://example.org/#deck=${decks.code(deck)}`,
    "Deck\n3 Ember Fox (EMB) 12 *F*\n3x Stone Ward [Burn] #note\n\nSideboard\nSB: 1 Fox King\nNeedles x2",
    'Count,Name,Section\n3,"Dragon’s Lair",main\n3,1000 Needles,main',
    '<?xml version="1.0"?><Deck><Cards Quantity="3" Sideboard="false" Name="Ember&#32;Fox"/></Deck>',
    '<cockatrice_deck><zone name="main"><card number="3" name="Æther Vial"/></zone></cockatrice_deck>',
  ];
  return { seeds, mutations: TEXT, run: (text) => readDeck(decks, text) };
}

/** An input is a code's bytes in hex. Its checksum is made here, or hardly any would be unpacked. */
async function codes(): Promise<Target> {
  const decks = deckRulesOf();
  const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const spell = (value: bigint): string => (value > 0n ? spell(value / 62n) + digits[Number(value % 62n)] : "");
  const bodyOf = (code: string): string =>
    `0${[...code.slice(4)].reduce((sum, digit) => sum * 62n + BigInt(digits.indexOf(digit)), 0n).toString(16)}`.slice(
      0,
      -6,
    );
  const seeds = numbered(5, (seed) => bodyOf(decks.code(decks.random(chanceOf(Number(seed))))));
  const seal = (body: string): string => `CW1_${spell(BigInt(`0x${body}${bytesToHex(sha256(body)).slice(0, 6)}`))}`;
  for (const seed of seeds) assert.deepEqual(decks.read(seal(seed)).problems, []);
  const change: Mutation = (dice, input, other) =>
    mutateText(dice, input, other)
      .replace(/[^\da-f]/g, "")
      .slice(0, 2000);
  return { seeds, mutations: [change], run: (body) => readDeck(decks, seal(body)) };
}

/** Its hash and its checksum are made again, as a forger would make them. */
const forge: Mutation = (dice, input) => {
  const { format, hash, checksum, ...save } = JSON.parse(input);
  const { snapshot } = save;
  const { sources, ...rest } = save;
  const part = dice.pick([snapshot, snapshot, snapshot.frames, snapshot.hooks, save.logs, save.actions, save.options]);
  mutateData(dice, typeof part === "object" && part !== null ? part : rest);
  return writeSave(save);
};

function unlessRefused<Result>(open: () => Result): Result | undefined {
  try {
    return open();
  } catch (error) {
    if (error instanceof SaveError) return undefined;
    throw error;
  }
}

async function saves(): Promise<Target> {
  const known = numbered(8, (seed) => compileGame(randomGame(seed)));
  const byText = new Map(known.map((game) => [game.sources.files["game.yaml"], game]));
  function open(text: string): void {
    const save = unlessRefused(() => readSave(text));
    if (save === undefined) return;
    const game = byText.get(save.sources.files["game.yaml"]);
    const match = unlessRefused(() => resumeMatch(text, game));
    if (match) exerciseMatch(match);
    if (match) unlessRefused(() => openReplay(text, game));
  }
  return {
    seeds: known.flatMap((game) => [3, 9].map((actions) => playOn(game.start({ seed: "saved" }), actions).save())),
    mutations: [forge],
    run(text: string): void {
      open(text);
      open(mutateText(new Dice(text), text, text));
    },
  };
}

export const TARGETS: Readonly<Record<string, () => Promise<Target>>> = { rules, games, sheets, lists, codes, saves };
