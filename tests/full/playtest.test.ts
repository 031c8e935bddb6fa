import { expect, it } from "vitest";
import { createRandom } from "../../src/engine/index.ts";
import { Atlas } from "../../src/lab/playtest/atlas.ts";
import { conditionsOf, factsOf } from "../../src/lab/playtest/facts.ts";
import { Playtest } from "../../src/lab/playtest/playtest.ts";
import { readRules } from "../../src/lang/index.ts";
import { loadSources, packagePath } from "../../src/node/index.ts";

const MOVES = 30;

// Between them: words, a stack with responses, and zones within zones.
it.each(["lexicon", "sigil", "stacks"])("%s can be playtested, explained, changed and saved", async (id) => {
  const sources = await loadSources(packagePath("games", id));
  const { rules } = readRules(sources);
  const playtest = new Playtest(
    { sources, stats: rules.stats },
    { seed: "full", players: rules.about.players.min, params: {} },
  );
  const look = () => playtest.scene({ seat: undefined, unveiled: false });
  for (const _ of playtest.playOn("random", "end")) if (playtest.position === MOVES) break;
  playtest.seek(playtest.position - 1);

  const { log, overview } = look();
  // The cards of a deck are there before any rule has run.
  const roots = log
    .slice(1)
    .flatMap(({ position, events }) => events.map((_, at) => playtest.explain(position, at).causes[0]));
  expect(new Set(roots.map((cause) => cause?.role.type))).toEqual(new Set(["flow"]));

  // Each entity is moved to the end of its own zone, so every name must be one that the language reads as meant.
  const atlas = new Atlas(rules, overview);
  const held = [...atlas.entities.values()].flatMap(({ entity: holder }) =>
    Object.entries(holder.zones).flatMap(([zone, entities]) =>
      zone === "players" ? [] : entities.map((entity) => ({ entity, to: { holder: holder.id, zone, end: "top" } })),
    ),
  );
  const moves = held.map(({ entity, to }) => atlas.stepsFor({ type: "move", entity: entity.id, to }));
  const snippet = (text) => ({ text, lines: [{ file: text, line: 1, column: 1 }] });
  const probes = conditionsOf(new Map(), factsOf(rules, overview), true).map(snippet);
  const { problems } = readRules(sources, { scripts: moves.map(snippet), probes });
  expect(
    problems.filter(({ severity }) => severity === "error").map(({ file, message }) => `${file}: ${message}`),
  ).toEqual([]);

  const { entity, to } = held[createRandom(id, "test").below(held.length)];
  expect(playtest.edit({ type: "remove", entity: entity.id })).toBeUndefined();
  expect(look().log.at(-1).events[0]).toMatchObject({ type: "remove", entity: { id: entity.id } });
  const { id: definition } = rules.definitions.find(({ listed, kind }) => listed && kind === entity.kind) ?? {};
  if (definition) expect(playtest.edit({ type: "create", definition, to })).toBeUndefined();
  Array.from(playtest.playOn("random", "move"));
  // It is run before it is returned.
  expect(playtest.scenario("tests/a.yaml", "A playtest")).toContain("- expect:");
});
