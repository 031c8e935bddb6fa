// Names become numbers and addresses.
import { effectsOf } from "../../lang/rules/effects.ts";
import type { Routine, Rules } from "../../lang/rules/rules.ts";
import type { Standing } from "../../lang/rules/steps.ts";
import { CAPTURES, CHAIN_SIZE, HEADER, HEADER_END } from "../state/memory.ts";
import {
  type ActionInfo,
  type DefinitionInfo,
  type Layout,
  missing,
  type StandingInfo,
  type VerbInfo,
} from "../state/program.ts";
import { hashText, STREAM_SIZE } from "../state/random.ts";
import { Table } from "../state/table.ts";
import { layOutRecords, templateOf } from "./records-layout.ts";
import { declarerName, eventName, numberRoutines } from "./routines.ts";
import { channelOf, type Survey } from "./survey.ts";

const most = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);

function tableOf<Source, Entry extends { id: string; index: number }>(
  sources: readonly Source[],
  make: (source: Source, index: number) => Entry,
): Table<Entry> {
  const table = new Table<Entry>();
  for (const source of sources) table.add((index) => make(source, index));
  return table;
}

/** Where a keyword can be given, every entity that could have it listens for its rules. */
function keywordRules(
  rules: Rules,
  found: Survey,
  channels: Layout["channels"],
  kind: string,
  printed: readonly string[],
): Standing[] {
  return rules.stats.flatMap(({ id, kinds, standings = [] }) => {
    const given = kinds.includes(kind) && (found.written.has(id) || channels.has(`stat ${id}`));
    return given || printed.includes(id) ? standings : [];
  });
}

export function layOut(rules: Rules, bodies: readonly Routine[], found: Survey): Layout {
  let end = HEADER_END;
  const reserve = (size: number): number => {
    end += size;
    return end - size;
  };
  const { at } = bodies.find(({ id }) => id === rules.flow) ?? missing(rules.flow);
  const params = tableOf(Object.keys(rules.params), (id, index) => ({ id, index, address: reserve(1) }));
  const scopes = tableOf(rules.scopes, ({ id }, index) => ({ id, index, address: reserve(1) }));
  const streams = tableOf(rules.streams, (id, index) => ({
    id,
    index,
    address: reserve(STREAM_SIZE),
    key: hashText(id),
  }));
  const names = new Set(found.standings.flatMap(({ standing }) => channelOf(standing) ?? []));
  const channels = new Map([...names].map((name) => [name, reserve(CHAIN_SIZE)]));
  const channel = (name: string | undefined): number => channels.get(name ?? "") ?? 0;
  const routines = numberRoutines(rules, bodies, found, at);
  const routine = (id: string | undefined): number => routines.find(id ?? "")?.index ?? 0;
  const playInputs = most([2, ...routines.all.filter(({ resolves }) => resolves).map(({ inputs }) => inputs.length)]);
  const { kinds, stats, zones } = layOutRecords(rules, found, { channels, streams, playInputs, reserve, at });

  const definitionIndex = new Map(rules.definitions.map(({ id }, index) => [id, index + 1]));
  const standings = tableOf(found.standings, ({ standing, printedOn = "" }, index): StandingInfo => {
    const once = standing.rule === "trigger" ? standing.once?.scope : undefined;
    return {
      id: standing.id,
      index,
      standing,
      channel: channel(channelOf(standing)),
      printedOn: definitionIndex.get(printedOn) ?? 0,
      zone: zones.find(standing.zone ?? "")?.index ?? 0,
      routine: standing.rule === "trigger" ? routine(standing.routine) : 0,
      oncePer: scopes.find(once ?? "")?.address ?? 0,
      bonus: found.bonuses.has(standing),
      beforeBonuses: !found.bonuses.has(standing) && found.unordered.has(channelOf(standing) ?? ""),
      anywhere: standing.anywhere,
      spent: standing.rule === "trigger" && standing.once !== undefined && !scopes.find(once ?? ""),
      copies: standing.rule === "copy",
      captures: standing.captures.length,
    };
  });
  const standingInfos = new Map(standings.all.map((info) => [info.standing, info]));
  const definitions = tableOf(rules.definitions, (definition, index): DefinitionInfo => {
    const { id, kind, keywords, effect } = definition;
    const own = [...definition.standings, ...keywordRules(rules, found, channels, kind, keywords)];
    return {
      id,
      index,
      definition,
      ...templateOf(definition, index, own.length > 0, { kinds, stats, params }),
      contents: Object.entries(definition.contents).flatMap(([zone, ids]) =>
        ids.map((held) => ({ offset: zones.get(zone).offset, held: definitionIndex.get(held) ?? 0 })),
      ),
      standings: own.flatMap((standing) => standingInfos.get(standing) ?? []),
      followsActivity: own.every(({ zone, rule }) => !zone && rule !== "copy"),
      effect: routine(effect?.routine),
      payment: routine(effect?.payment),
      targets: effect?.picks.map(({ target }) => target) ?? [],
      abilities: definition.abilities.map((each) => ({
        effect: routine(each.routine),
        payment: routine(each.payment),
        targets: each.picks.map(({ target }) => target),
      })),
      declarer: routine(declarerName(id)),
    };
  });
  const verbs = tableOf(rules.verbs, (verb, index): VerbInfo => {
    const { id, slots, decimals } = verb;
    return {
      id,
      index,
      verb,
      body: routine(verb.routine),
      event: routine(eventName(id)),
      before: channel(`before ${id}`),
      instead: channel(`instead ${id}`),
      after: channel(`after ${id}`),
      slots: [...slots.keys()],
      lastingSlots: slots.flatMap(({ type }, slot) => (type.is === "list" ? [] : slot)),
      numberSlots: slots.flatMap(({ type, name }, slot) =>
        type.is === "number" ? { slot, decimal: decimals.includes(name) } : [],
      ),
      atOnce: verb.triggers === "now",
      asks: verb.affects !== undefined,
    };
  });
  const actions = tableOf(rules.actions, (action, index): ActionInfo => {
    return { id: action.id, index, action, routine: routine(action.routine), channel: channel(`forbid ${action.id}`) };
  });

  // The table is the first record of every match.
  const table = HEADER - kinds.get("table").size;
  const naturalSlots = rules.verbs.flatMap(({ slots, decimals }) =>
    slots.filter(({ name }) => !decimals.includes(name)),
  );
  const started = new Set([...found.started].map(channelOf));
  const cardPicks = most(rules.definitions.flatMap(effectsOf).map(({ picks }) => picks.length));
  return {
    ...{
      rules,
      kinds,
      stats,
      zones,
      definitions,
      standings,
      verbs,
      actions,
      routines,
      params,
      scopes,
      streams,
      channels,
      table,
      playInputs,
    },
    lastingChannels: [...channels].filter(([name]) => started.has(name)).map(([, address]) => address),
    play: definitions.get("play"),
    players: table + zones.get("players").offset,
    limbo: table + zones.get("limbo").offset,
    pending: table + zones.get("pending").offset,
    caps: rules.settings.caps,
    stackBase: end,
    turn: scopes.find("turn")?.index ?? 0,
    turnCount: scopes.find("turn")?.address ?? 0,
    checks: routine(rules.checks),
    hookSize: CAPTURES + most(found.standings.map(({ standing }) => standing.captures.length)),
    rowSize:
      1 +
      most(
        rules.actions.map(
          ({ picks, plays, uses }) => picks.length + Number(uses) + (plays === undefined ? 0 : cardPicks),
        ),
      ),
    copying: found.standings.some(({ standing }) => standing.rule === "copy"),
    unordered: new Set([...found.unordered].map(channel)),
    makesPlays: found.makesPlays,
    naturals: new Set(naturalSlots.filter((slot) => !found.assigned.has(slot))),
  };
}
