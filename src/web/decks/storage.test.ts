import { expect, test } from "vitest";
import { createDeckStorage } from "./storage.ts";

function browser() {
  const items = new Map();
  return {
    items,
    full: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.full) throw new Error("QuotaExceededError");
      items.set(key, value);
    },
  };
}
const visit = (backing, game = "tiny") => createDeckStorage(game, () => backing);
const names = (storage) => storage.saved().map(({ name }) => name);
const history = { now: { deck: { fox: 2 }, name: "Mine" }, past: [{ deck: {} }], future: [] };

test("drafts and lists are kept by game and by slot", () => {
  const backing = browser();
  visit(backing).writeDraft(1, history);
  visit(backing).writeLists(1, ["2 Ember Fox"]);
  expect(visit(backing).readDraft(1)).toEqual(history);
  expect(visit(backing).readLists(1)).toEqual(["2 Ember Fox"]);
  expect(visit(backing).readDraft(0)).toBeUndefined();
  expect(visit(backing, "other").readLists(1)).toEqual([]);
});

test("two tabs keep each other's saved decks, whatever they are called", () => {
  const backing = browser();
  const [one, other] = [visit(backing), visit(backing)];
  one.save("a/b", { fox: 1 });
  other.save("__proto__", { ward: 1 });
  one.rename("a/b", "c");
  expect(other.saved()).toEqual([
    { name: "__proto__", deck: { ward: 1 } },
    { name: "c", deck: { fox: 1 } },
  ]);
  expect(names(visit(backing, "other"))).toEqual([]);
});

test("a damaged deck is listed, and spoils no other", () => {
  const backing = browser();
  backing.items.set("cardwright.decks.1/tiny/saved/Bad", '{"deck":');
  backing.items.set("cardwright.decks.1/tiny/saved/Good", '{"deck":{"fox":3}}');
  expect(visit(backing).saved()).toEqual([
    { name: "Bad", deck: undefined },
    { name: "Good", deck: { fox: 3 } },
  ]);
});

test("with storage blocked, everything works from memory and the failure is reported", () => {
  const storage = createDeckStorage("tiny", () => {
    throw new Error("SecurityError");
  });
  expect(storage.saved()).toEqual([]);
  storage.writeDraft(0, history);
  storage.save("Mine", { fox: 1 });
  storage.rename("Mine", "Yours");
  expect(storage.readDraft(0)).toEqual(history);
  expect(names(storage)).toEqual(["Yours"]);
  expect(storage.isFailing()).toBe(true);
});

test("with storage full, a rename loses no deck, and what failed is written once there is room", () => {
  const backing = browser();
  const storage = visit(backing);
  storage.save("Mine", { fox: 1 });
  backing.full = true;
  storage.rename("Mine", "Yours");
  expect(names(visit(backing))).toEqual(["Mine"]);
  backing.full = false;
  storage.remove("Mine");
  expect(names(visit(backing))).toEqual(["Yours"]);
  expect(storage.isFailing()).toBe(false);
});
