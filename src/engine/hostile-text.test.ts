// Loading a stranger's game never runs their code: names and text stay in tables.
import { expect, test } from "vitest";
import { GameError } from "../lang/problems.ts";
import type { CompiledGame } from "./api.types.ts";
import { generate } from "./compile/compile.ts";
import { gameOf, Table } from "./games.testing.ts";

const PLAIN = {
  param: "aa",
  stream: "bb",
  scope: "cc",
  kind: "dd",
  stat: "ee",
  zone: "ff",
  keyword: "gg",
  verb: "hh",
  slot: "ii",
  value: "jj",
  action: "kk",
  weights: "ll",
  card: "mm",
  tag: "nn",
  variable: "oo",
  text: "pp",
};
type Names = typeof PLAIN;

function gameWith(names: Partial<Names>): CompiledGame {
  const n = { ...PLAIN, ...names };
  const text = JSON.stringify(n.text);
  return gameOf(`
    name: ${text}
    params: { ${n.param}: 2 }
    streams: [${n.stream}]
    scopes: [${n.scope}]
    kinds: { ${n.kind}: { is: card, name: ${text} } }
    stats: { ${n.stat}: { of: card, about: ${text} } }
    zones: { ${n.zone}: { of: player, holds: card, active: true, seen: none, contents: all } }
    keywords: { ${n.keyword}: { of: card, rules: "after ring, say 1" } }
    weights: { ${n.weights}: { ${n.card}: 1, plain: 0 } }
    measures: { ${text}: 1 }
    values: { ${n.value}: ${n.param} + 1 }
    verbs:
      ${n.verb} {${n.slot}}: { does: say ${n.slot} }
    actions:
      ${n.action}: { needs: { that: "true", reason: ${text} }, does: ${n.verb} ${n.value} }
    flow: |
      create random ${n.weights} using ${n.stream} in ${n.zone} as ${n.variable}; create plain in hand
      during ${n.scope}
        give ${n.keyword} to ${n.variable}; ring; offer ${n.action}
        say ${n.stat} of ${n.variable}; say count of ${n.tag} in [${n.zone}, hand]; say ${n.stat} of first of hand
    cards:
      - { id: ${n.card}, kind: ${n.kind}, ${n.stat}: 5, tags: [${n.tag}, ${text}], about: ${text} }
      - { id: plain }`);
}

const plainSource = generate(gameWith({}).rules).source;

function expectHarmless(game: CompiledGame): void {
  expect(generate(game.rules).source).toBe(plainSource);
  const table = new Table(game);
  const view = table.match.view(0);
  expect(JSON.parse(JSON.stringify(view))).toEqual(view);
  expect(table.reload().take(0).said).toBe("1 3 5 1 0");
}

/** A name may be refused with a message. If it is taken, it must work like any other. */
function expectRefusedOrHarmless(names: Partial<Names>): void {
  let game: CompiledGame;
  try {
    game = gameWith(names);
  } catch (error) {
    if (error instanceof GameError) return;
    throw error;
  }
  expectHarmless(game);
}

test("the generated code is the same whatever things are called", () => {
  expectHarmless(gameWith(Object.fromEntries(Object.entries(PLAIN).map(([role, name]) => [role, `ñ_${name}`]))));
});

// biome-ignore lint/suspicious/noTemplateCurlyInString: it is meant to look like code.
const CODE = ["\"'`\\", "*/ throw 1 /*", "${1}", "</script>\u2028", "<size 1> $& $1", "__proto__", "constructor"];

test.each(CODE)("%j as text is only text", (text) => expectHarmless(gameWith({ text })));

test("names that are code are refused with a message", () => {
  for (const code of CODE.slice(0, 3)) {
    const name = JSON.stringify(code);
    expect(() => gameWith({ card: name, zone: name, stat: name, tag: name })).toThrow(GameError);
  }
});

const ROLES = Object.keys(PLAIN).filter((role) => role !== "text");

test.each(ROLES)("a %s may be called “constructor”", (role) => expectHarmless(gameWith({ [role]: "constructor" })));

test.each(ROLES)("a %s called “__proto__” does no harm", (role) => expectRefusedOrHarmless({ [role]: "__proto__" }));

test("a seed or a param from outside is only text", () => {
  const game = gameWith({});
  expect(new Table(game, { seed: CODE.join("") }).reload().match.options.seed).toBe(CODE.join(""));
  for (const name of ["__proto__", "constructor"])
    expect(() => game.start({ params: Object.fromEntries([[name, 1]]) })).toThrow(/unknown param/);
});
