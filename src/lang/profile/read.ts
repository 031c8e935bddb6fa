import type { MatchOption } from "../about.types.ts";
import { valueNames } from "../params.ts";
import { errorAt, type Place, unknownName } from "../problems.ts";
import type { Entry } from "../read/entry.ts";
import { mentionIn } from "../read/mentions.ts";
import { titleFromId } from "../wording/stand-ins.ts";
import type { Profile, ProfileRecord, Unlock } from "./profile.types.ts";

const SOURCES = ["stat", "zone", "scope", "option", "measure"] as const;

function complain(entry: Entry, at: Place, message: string): undefined {
  entry.context.problems.push(errorAt(at, message));
}

function find<Known extends { readonly id: string }>(
  entry: Entry,
  at: Place,
  what: string,
  name: string,
  known: readonly Known[],
): Known | undefined {
  const ids = known.map(({ id }) => id);
  return known[ids.indexOf(name)] ?? complain(entry, at, unknownName(what, name, ids));
}

function indexOf(entry: Entry, at: Place, option: MatchOption, name: string): number | undefined {
  const index = valueNames(option).indexOf(name);
  return index < 0 ? complain(entry, at, unknownName(`choice of "${option.id}"`, name, valueNames(option))) : index;
}

/** By key: what `read` makes of each of an entry's fields. */
function numbersIn(entry: Entry, read: (key: string, at: Place) => number | undefined): Record<string, number> {
  const pairs = entry.keys().map((key) => [key, read(key, entry.inside(key).at)] as const);
  return Object.fromEntries(pairs.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])));
}

function readRecord(entry: Entry, options: readonly MatchOption[]): ProfileRecord {
  const [source, second] = SOURCES.flatMap((what) => mentionIn(entry, what, what) ?? []);
  if (second) complain(entry, second.at, `a record has at most one of ${SOURCES.join(", ")}`);
  const ofOption = source?.what === "option";
  const keep = entry.oneOf("keep", ["total", "highest"]) ?? (ofOption ? "highest" : "total");
  if (ofOption && keep === "total") complain(entry, entry.inside("keep").at, "the choices of an option do not add up");
  const played = entry.inside("with");
  return {
    id: entry.id,
    look: entry.look(titleFromId(entry.id)),
    source,
    keep,
    when: entry.oneOf("when", ["won", "lost", "drawn"]),
    with: numbersIn(played, (id, at) => {
      const option = find(entry, at, "option", id, options);
      return option && indexOf(entry, at, option, played.string(id) ?? "");
    }),
  };
}

function readNeeds(entry: Entry, records: readonly ProfileRecord[], options: readonly MatchOption[]): Unlock["needs"] {
  const needs = entry.inside("needs");
  if (needs.keys().length === 0) complain(entry, entry.at, `"${entry.id}" has no "needs", so nothing would earn it`);
  return numbersIn(needs, (id, at) => {
    const record = find(entry, at, "record", id, records);
    const given = needs.string(id) ?? "";
    if (record?.source?.what === "option") {
      const option = options.find((each) => each.id === record.source?.name);
      return option && indexOf(entry, at, option, given);
    }
    if (given !== "" && Number.isFinite(Number(given))) return Number(given);
    return record && complain(entry, at, `"${id}" needs a number, not "${given}"`);
  });
}

function readChoices(entry: Entry, options: readonly MatchOption[], taken: Set<string>): Unlock["choices"] {
  const choices = entry.inside("choices");
  return choices.keys().flatMap((id) => {
    const option = find(entry, choices.inside(id).at, "option", id, options);
    return choices.names(id).flatMap(({ text, lines: [at] }) => {
      const index = option && indexOf(entry, at, option, text);
      if (option === undefined || index === undefined) return [];
      if (index === option.default) complain(entry, at, `"${text}" is the default of "${id}", so it cannot be locked`);
      if (taken.has(`${id} ${text}`)) complain(entry, at, `"${text}" is already in an unlock`);
      taken.add(`${id} ${text}`);
      return [{ option: id, index }];
    });
  });
}

export function readProfile(game: Entry, options: readonly MatchOption[]): Profile {
  const profile = game.inside("profile");
  const entries = (key: string): Entry[] => {
    const section = profile.inside(key);
    return section.keys().map((id) => section.inside(id));
  };
  const records = entries("records").map((entry) => readRecord(entry, options));
  const taken = new Set<string>();
  const unlocks = entries("unlocks").map(
    (entry): Unlock => ({
      id: entry.id,
      at: entry.at,
      look: entry.look(titleFromId(entry.id)),
      needs: readNeeds(entry, records, options),
      choices: readChoices(entry, options, taken),
      cards: entry.names("cards").map(({ text, lines: [at] }) => {
        if (taken.has(text)) complain(entry, at, `"${text}" is already in an unlock`);
        taken.add(text);
        return { what: "card", name: text, at };
      }),
    }),
  );
  const daily = profile
    .names("daily")
    .flatMap(({ text, lines }) => find(profile, lines[0], "option", text, options) ?? []);
  return { records, unlocks, daily: daily.map(({ id }) => id) };
}
