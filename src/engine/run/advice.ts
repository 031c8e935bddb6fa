// Runs a scripted bot: of the options that its first fitting line allows, it takes the one of highest merit.

import type { Preference } from "../../lang/rules/rules.ts";
import type { Random } from "../api.types.ts";
import { ASK_SEAT, FP, int, M, num, OPTION_COUNT, OPTIONS, SLOTS, SP, STATUS, WAITING } from "../state/memory.ts";
import { missing, type PreferenceCode, program, type Site } from "../state/program.ts";
import { playerAt } from "../state/seats.ts";
import type { Rack } from "../words/racks.ts";
import { openSite } from "./choices.ts";
import { PICK_TAKEN, pickField } from "./picks.ts";
import { cardPicksField, cardPicksIn, rowOf } from "./rows.ts";
import { listWord, rackAt } from "./spelling.ts";

const UNFIT = Number.NaN;

/** The first of the played card's own picks, if that is an entity. */
function targetIn(row: number): number {
  return cardPicksIn(row)[0]?.local.type.is === "entity" ? int(cardPicksField(row)) : 0;
}

function isAbout({ wants, inputs }: Preference, { asks, name, item }: Site): boolean {
  switch (wants.type) {
    case "do":
      return asks === "offer";
    case "choose":
      return name === wants.name && inputs[3]?.type.is === (asks === "spell" ? "list" : item);
    case "skip":
      return name === wants.name;
    case "yes":
    case "no":
      return asks === "may";
    case "branch":
      return asks === "either";
  }
}

function meritOf(
  { wants }: Preference,
  code: PreferenceCode,
  you: number,
  option: number,
  rack: Rack | undefined,
): number {
  const source = int(int(FP) + SLOTS);
  const options = int(OPTIONS);
  if (wants.type === "do") {
    const row = rowOf(option);
    return program.actions.at(int(row)).id === wants.action ? code(you, source, 0, targetIn(row), row) : UNFIT;
  }
  if (wants.type !== "choose" && wants.type !== "skip") {
    const wanted = wants.type === "branch" ? wants.index : Number(wants.type === "no");
    return option === wanted ? code(you, source, 0, 0, 0) : UNFIT;
  }
  const taken = int(options + PICK_TAKEN);
  const skips = rack ? option === int(OPTION_COUNT) - 1 : !pickField(option);
  if (skips !== (wants.type === "skip")) return UNFIT;
  if (skips || !rack) return code(you, source, taken, skips ? 0 : num(pickField(option)), 0);
  const word = listWord(options, rack, option);
  const merit = code(you, source, int(word), word, 0);
  M[SP] = word;
  return merit;
}

/** -1 if no line fits. */
export function advise(script: number, random: Random): number {
  if (int(STATUS) !== WAITING) return -1;
  const { preferences } = program.rules.bots[script] ?? missing(script);
  const [site, you] = [openSite(), playerAt(int(ASK_SEAT))];
  const rack = site.asks === "spell" ? rackAt(int(OPTIONS)) : undefined;
  for (let line = 0; line < preferences.length; line++) {
    const preference = preferences[line] ?? missing(line);
    if (!isAbout(preference, site)) continue;
    const { code, looks } = program.code.preferences[script]?.[line] ?? missing(line);
    // A line that does not look at a word finds the same in all of them.
    const alike = rack && !looks ? rack.words.count : 0;
    const common = alike > 0 ? meritOf(preference, code, you, 0, rack) : UNFIT;
    let best = -1;
    let bestMerit = Number.NEGATIVE_INFINITY;
    let ties = 0;
    for (let option = 0; option < int(OPTION_COUNT); option++) {
      const merit = option < alike ? common : meritOf(preference, code, you, option, rack);
      if (!(merit >= bestMerit)) continue;
      ties = merit > bestMerit ? 1 : ties + 1;
      bestMerit = merit;
      if (ties === 1 || random.below(ties) === 0) best = option;
    }
    if (best >= 0) return best;
  }
  return -1;
}
