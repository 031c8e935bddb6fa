import { describe, expect, it } from "vitest";
import { generate } from "../../engine/compile/compile.ts";
import { compileGame } from "../../engine/index.ts";
import { runScenarioFile } from "../scenarios/run.ts";
import { Playtest } from "./playtest.ts";

const GAME = `format: 1
players: 2
scopes: [turn]
kinds: { card: }
stats:
  life: { of: player }
  power: { of: card }
zones:
  draw: { of: player, holds: card, pile: true, seen: none }
  hand: { of: player, holds: card, seen: controller, limit: 3 }
  board: { of: player, holds: card, active: true }
verbs:
  hurt {victim as player} by {amount}:
    does: lower life of victim by amount
actions:
  play: { with: card in hand, plays: card, does: "move card to board; resolve play of card" }
  pass: { passes: true, does: end turn }
checks: as players, if life of you = 0, lose
flow: |
  as players, set life of you to 9, create 2 dart in hand, create thorn in draw, create lens in draw
  repeat forever, as players, during turn, repeat forever, offer play or pass
cards:
  - { id: dart, effect: hurt opponent by 2 }
  - { id: thorn, effect: "after hurt you, may hurt opponent by 1" }
  - { id: lens, effect: "before hurt opponent, raise amount by 1" }
  - { id: echo, effect: "after hurt, hurt you by 0" }
  - { id: flood, effect: create 20000 dart in draw }
  - { id: nail, power: 1, power+: 2 }
caps: { resolutions: 100 }
`;
const DEAL = { seed: "test", players: 2, params: {} };
const sourcesOf = (text) => ({ files: { "game.yaml": text }, library: {} });
const open = (text = GAME, steps = []) =>
  new Playtest({ sources: sourcesOf(text), stats: [{ id: "life" }] }, DEAL, steps);
const look = (playtest, seat = 0, unveiled = false) => playtest.scene({ seat, unveiled });
const player = (playtest, seat) => look(playtest).overview.zones.players[seat];
const life = (playtest) => [0, 1].map((seat) => player(playtest, seat).stats.life.value);
const names = (zone) => zone.map(({ definition }) => definition);
const zoneOf = (playtest, seat, zone, end = "top") => ({ holder: player(playtest, seat).id, zone, end });
const put = (playtest, definition, seat, zone) =>
  playtest.edit({ type: "create", definition, to: zoneOf(playtest, seat, zone) });

function play(playtest, card, nth = 0) {
  const action = look(playtest).actions.filter(({ picks }) => picks?.[0]?.definition === card)[nth];
  expect(playtest.act(action)).toBe(true);
}

/** The chain behind the last event of this type, as each link's sort and line. */
function why(playtest, type) {
  const { position, events } = look(playtest).log.findLast((entry) => entry.events.some((each) => each.type === type));
  const explanation = playtest.explain(
    position,
    events.findLastIndex((each) => each.type === type),
  );
  return { ...explanation, links: explanation.causes.map(({ role, at }) => `${role.type} ${at.line}`) };
}

describe("a playtest", () => {
  it("changes the position, and steps back and forth through edits and moves alike", () => {
    const playtest = open();
    const [thorn] = player(playtest, 1).zones.draw;
    playtest.edit({ type: "move", entity: thorn.id, to: zoneOf(playtest, 0, "hand", "bottom") });
    playtest.edit({ type: "set", entity: player(playtest, 1).id, stat: "life", value: 5 });
    play(playtest, "dart", 1);
    expect(look(playtest).steps.map(({ text }) => text)).toEqual([
      "move first of thorn in draw of opponent to bottom of hand of you",
      "set life of opponent to 5",
      "play dart 2",
    ]);
    expect(names(player(playtest, 0).zones.hand)).toEqual(["thorn", "dart"]);
    put(playtest, "lens", 1, "draw");
    // An edit is made by a lever, and made again later from its text.
    expect(look(open(GAME, look(playtest).steps)).overview).toEqual(look(playtest).overview);
    const lives = [0, 2, 1, 3].map((position) => {
      playtest.seek(position);
      return life(playtest)[1];
    });
    expect(lives).toEqual([9, 5, 9, 3]);

    playtest.seek(1);
    expect(put(playtest, "dart", 0, "hand")).toEqual({ type: "unchanged" });
    expect(playtest.edit({ type: "steps", text: "hrut you by 1", seat: 0 }).message).toContain('did you mean "hurt"');
    expect(look(playtest).steps).toHaveLength(4);
    play(playtest, "dart");
    expect([look(playtest).steps.length, life(playtest)]).toEqual([2, [9, 7]]);
  });

  it("tells a card from its upgraded form", () => {
    const playtest = open();
    for (const card of ["nail_plus", "nail"]) put(playtest, card, 0, "board");
    playtest.edit({ type: "remove", entity: player(playtest, 0).zones.board[1].id });
    expect(names(player(open(GAME, look(playtest).steps), 0).zones.board)).toEqual(["nail_plus"]);
    expect(playtest.scenario("tests/a.yaml", "Nails")).toContain("count of nail in board of you = 1");
  });

  it("sees what is hidden, while each seat's view and the match stay as in real play", () => {
    const playtest = open();
    const match = compileGame(sourcesOf(GAME)).start(DEAL);
    expect(names(player(playtest, 1).zones.draw)).toEqual(["thorn", "lens"]);
    expect(JSON.stringify(look(playtest, 0, true).view)).toContain("thorn");
    play(playtest, "dart");
    match.act(0, match.actions(0)[0]);
    for (const seat of [0, 1]) {
      expect(look(playtest, seat).view).toEqual({ ...match.view(seat), canUndo: true });
      expect(playtest.eventsSince(0, seat)).toEqual(match.events(seat));
    }
    const { rules } = match.game;
    expect(generate(rules, false, { places: [], runtime: {} }).source).toContain("trace");
    expect(generate(rules).source + generate(rules, true).source).not.toContain("trace");
  });

  it("has a bot play a move, a turn, or to the end", () => {
    const playtest = open(GAME.replace("to 9", "to 3"));
    expect([...playtest.playOn("random", "move")]).toHaveLength(1);
    const turn = look(playtest).view.scopes.turn.count;
    Array.from(playtest.playOn("random", "turn"));
    expect(look(playtest).view.outcome ?? look(playtest).view.scopes.turn.count).toBe(turn + 1);
    Array.from(playtest.playOn("random", "end"));
    expect(look(playtest).view.outcome.winners).toHaveLength(1);
    expect(put(playtest, "dart", 0, "hand")).toEqual({ type: "ended" });
  });

  it("follows a chain through a trigger that waited and then asked, and names what changed a verb", () => {
    const playtest = open();
    playtest.edit({ type: "steps", text: "create lens in board; create thorn in board of opponent", seat: 0 });
    play(playtest, "dart");
    const { causes, links } = why(playtest, "stat");
    expect(links).toEqual(["flow 21", "action 16", "effect 23", "verb 14"]);
    expect(causes[2].excerpt).toBe("hurt opponent by 2 }");
    expect(causes[3].role.event.args.amount).toBe(3);
    expect(causes[3].shapers).toMatchObject([{ role: { type: "before", definition: "lens" }, at: { line: 25 } }]);
    playtest.act({ type: "branch", index: 0, step: 2 });
    expect(why(playtest, "verb").links).toEqual([
      "flow 21",
      "action 16",
      "effect 23",
      "verb 13",
      "after 24",
      "verb 13",
    ]);
    expect(life(playtest)).toEqual([8, 6]);
  });

  it("explains a loop that was cut short, and refuses to save it as a scenario", () => {
    const playtest = open();
    put(playtest, "echo", 0, "board");
    play(playtest, "dart");
    const { causes, omitted } = why(playtest, "loop");
    expect([causes.length, omitted > 100]).toEqual([24, true]);
    expect(causes.slice(-3).map(({ role }) => role.definition)).toContain("echo");
    expect(() => playtest.scenario("tests/a.yaml", "Echo")).toThrow(/game.yaml:26:\d+: this rule is part of a loop/);
  });

  it("stays before a move that floods the table, and can go another way", () => {
    const playtest = open();
    put(playtest, "flood", 0, "hand");
    expect(playtest.act(look(playtest).actions.find(({ picks }) => picks[0]?.definition === "flood"))).toBe(false);
    expect(look(playtest)).toMatchObject({ position: 1, obstacle: { type: "crowded", at: { line: 27 } } });
    play(playtest, "dart");
    expect([look(playtest).obstacle, player(playtest, 0).zones.draw.length]).toEqual([undefined, 2]);
  });

  it("goes on under edited rules as far as they allow, and keeps the steps that they do not", () => {
    const first = open();
    put(first, "lens", 0, "board");
    play(first, "dart");
    play(first, "dart");
    const { steps } = look(first);
    const under = (from, to) => open(GAME.replaceAll(from, to), steps);
    expect([life(first), life(under("opponent by 2", "opponent by 1"))]).toEqual([
      [9, 3],
      [9, 5],
    ]);
    expect(look(under("2 dart", "dart"))).toMatchObject({ position: 2, steps, obstacle: { type: "illegal" } });
    expect(look(under("opponent by 2", "opponent by 8"))).toMatchObject({ position: 2, obstacle: { type: "ended" } });
    expect(look(under("lens", "prism"))).toMatchObject({ position: 0, steps, obstacle: { type: "mistake" } });
  });

  it("saves a scenario that passes, and fails if a card does more, less or something else", () => {
    const playtest = open();
    put(playtest, "lens", 0, "board");
    play(playtest, "dart");
    const text = playtest.scenario("tests/a.yaml", "<b>: a # name");
    const resultUnder = (effect) =>
      runScenarioFile(compileGame(sourcesOf(GAME.replace("hurt opponent by 2", effect))), "tests/a.yaml", text)[0];
    expect(resultUnder("hurt opponent by 2")).toMatchObject({ name: "<b>: a # name", passed: true });
    expect(resultUnder("hurt opponent by 1").detail).toContain("expected life of opponent = 6");
    expect(resultUnder("hurt opponent by 2; hurt you by 1").detail).toContain("expected life of you = 9");
    expect(resultUnder("hurt opponent by 2; remove top of draw").detail).toContain("expected count of draw of you = 2");
  });
});
