import { expect, test } from "vitest";
import { CARDS, DECKS, deckRulesOf, sourcesOf } from "./decks.testing.ts";

const rules = deckRulesOf();
const deck = { fox: 3, ward: 2, vial: 1, king: 1 };
/** A stored format: every later version must read this code. */
const CODE = "CW1_334d1I3bZ4OUfOzzHX2ZDlXGcMGzscnx3YPYPJ18";
const withCards = (cards: string) => deckRulesOf(sourcesOf(DECKS, cards));
const messages = ({ problems }) => problems.map(({ message }) => message);

test("a deck has one code, whatever the order of its cards", () => {
  expect(rules.code(deck)).toBe(CODE);
  expect(rules.code({ king: 1, lair: 0, vial: 1, ward: 2, fox: 3 })).toBe(CODE);
  expect(rules.read(rules.code({}))).toEqual({ deck: {}, problems: [] });
});

test.each([
  CODE,
  ` ${CODE}\r\n`,
  `Try \`${CODE}\`, it wins`,
  `https://example.test/?game=tiny&deck=${CODE}&lang=es`,
  `<https://example.test/#/tiny?deck=${CODE}>`,
  `Mine is at https://example.test/#deck=${CODE}.`,
  `${rules.write(deck)}\n${CODE}`,
])("%j is read", (text) => {
  expect(rules.read(text)).toEqual({ deck, problems: [] });
});

test("a code survives cards being added, renamed, reordered and removed", () => {
  const rows = CARDS.replace("Ember Fox", "Cinder Fox").split("\n").slice(1);
  const changed = ["", "  - { id: ant }", ...rows.filter((row) => !row.includes("lair")).reverse()];
  expect(withCards(changed.join("\n")).read(CODE)).toEqual({ deck, problems: [] });
});

test("a card that has gone is reported, and the rest are kept", () => {
  const read = withCards(CARDS.replace(/\n.*id: ward.*/, "")).read(CODE);
  expect(read.deck).toEqual({ fox: 3, vial: 1, king: 1 });
  expect(messages(read)).toEqual(["The deck code holds 2 copies of a card that this game does not have."]);
});

test("cards whose ids hash alike are told apart, and an older code does not guess between them", () => {
  const before = withCards(`${CARDS}\n  - { id: c1541 }`);
  const after = withCards(`${CARDS}\n  - { id: c1541 }\n  - { id: c6169 }`);
  expect(after.read(after.code({ c1541: 1, c6169: 2 }))).toEqual({ deck: { c1541: 1, c6169: 2 }, problems: [] });
  expect(messages(after.read(before.code({ c1541: 1 })))).toEqual([expect.stringMatching(/could be c1541 or c6169/i)]);
});

test("any letter changed or lost is noticed", () => {
  for (let at = "CW1_".length; at < CODE.length; at++) {
    const [head, tail] = [CODE.slice(0, at), CODE.slice(at + 1)];
    for (const damaged of [head, head + tail, head + (CODE[at] === "a" ? "b" : "a") + tail, `${head}%${tail}`]) {
      expect(rules.read(damaged)).toMatchObject({
        deck: {},
        problems: [{ message: expect.stringMatching(/damaged/) }],
      });
    }
  }
});

test("a code from another game or a newer version says so", () => {
  const other = deckRulesOf(sourcesOf(DECKS, CARDS, "other"));
  expect(messages(other.read(CODE))).toEqual(["This deck code is for another game, not for other."]);
  expect(messages(rules.read(CODE.replace("CW1", "CW2"), "es"))).toEqual([expect.stringContaining("más reciente")]);
});

test("a code beside a different list, or beside another code, is not dropped in silence", () => {
  expect(rules.read(`1 fox\n${CODE}`)).toMatchObject({
    deck: { fox: 1 },
    problems: [{ severity: "warning", line: 2 }],
  });
  expect(rules.read(`${CODE}\n${rules.code({ fox: 1 })}`).problems).toMatchObject([{ severity: "error", line: 2 }]);
});
