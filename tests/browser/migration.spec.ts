import { expect, type Locator, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { button, expectAccessible, test } from "./table.testing.ts";

const MIGRATION = packagePath("games", "migration");

const places = (page: Page): Locator => page.locator(".offer .piece");
const turned = (page: Page): Locator => page.locator(".spotlight .card-name");
const birds = (page: Page): Locator => page.locator(".flock [data-present=true]");
const food = (page: Page): Locator => page.locator(".icons [data-present=true]");

/** With this seed the first places are the Savanna and the Island, and the Savanna begins Predator, Food, Wind. */
async function start(page: Page, url: string, query = "seed=b"): Promise<void> {
  await page.goto(`${url}?${query}`);
  await page.locator(".title-start").click();
  await page.mouse.move(0, 0);
  await expect(places(page)).toHaveCount(2);
}

/** Takes the first place each time, and declines a Predator when it can. */
async function dodgeToTheEnd(page: Page, take: (step: "place" | "accept" | "decline") => Promise<void>): Promise<void> {
  for (;;) {
    const step = await page.evaluate(() => {
      const has = (selector: string): boolean => document.querySelector(selector) !== null;
      if (has(".ending")) return undefined;
      if (has(".offer")) return "place";
      const hunted = /Predator|Depredador/.test(document.querySelector(".spotlight .card-name")?.textContent ?? "");
      return hunted && has("[data-step='action:decline'][data-state=ready]") ? "decline" : "accept";
    });
    if (step === undefined) return;
    await take(step);
  }
}

test("a whole game is won by keyboard, in English", async ({ page, serve }) => {
  await start(page, await serve({ migration: MIGRATION }));
  await expect(places(page).first()).toHaveAccessibleName("Savanna. 1 Wind, 5 Predator, 1 Friend, 3 Food.");
  await expectAccessible(page);
  await page.keyboard.press("1");
  await expect(turned(page)).toHaveText("Predator");
  await expect(button(page, "Pile: 9. 1 Wind, 4 Predator, 1 Friend, 3 Food.")).toBeVisible();
  await expect(button(page, "Accept −1 bird")).toBeVisible();
  await expect(birds(page)).toHaveCount(3);
  await expectAccessible(page);

  await page.keyboard.press("d");
  await expect(food(page)).toHaveCount(2);
  await expect(button(page, "Pile: 9. 1 Wind, 5 Predator, 1 Friend, 2 Food.")).toBeVisible();
  await dodgeToTheEnd(page, (step) => page.keyboard.press({ place: "1", accept: "a", decline: "d" }[step]));
  await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
  await expect(page.locator(".route")).toHaveAttribute("aria-label", /^Route: Flights: 10 of 10\. Savanna, Island, /);
  await expect(page.locator(".route .chip")).toHaveCount(10);
  await expectAccessible(page);
});

test.describe("on a phone, in Spanish", () => {
  test.use({ viewport: { width: 390, height: 844 }, locale: "es-ES", hasTouch: true });

  test("the trip home is played to its end by touch", async ({ page, serve }) => {
    await start(page, await serve({ migration: MIGRATION }), "seed=b&set.tripHome=true");
    await expectAccessible(page);
    await places(page).first().tap();
    await expectAccessible(page);
    for (const name of ["Aceptar −1 ave", "Rechazar −1 comida"]) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      expect((await button(page, name).boundingBox())?.y).toBeGreaterThan(844 * 0.8);
    }
    await dodgeToTheEnd(page, (step) =>
      (step === "place" ? places(page).first() : page.locator(`[data-step='action:${step}']`)).tap(),
    );
    await expect(page.locator(".route")).toHaveAttribute("aria-label", /de 14\..*(Marisma|Acantilados|Huerto|Cumbres)/);
    await expectAccessible(page);
  });
});

test("with no food a card cannot be declined, and the last bird ends the game", async ({ page, serve }) => {
  await start(page, await serve({ migration: MIGRATION }));
  await page.keyboard.press("1");
  for (let paid = 0; paid < 3; paid++) await page.keyboard.press("d");
  await expect(button(page, "Decline Not enough food")).toHaveAttribute("aria-disabled", "true");
  await expectAccessible(page);
  await dodgeToTheEnd(page, (step) => page.keyboard.press(step === "place" ? "1" : "a"));
  await expect(page.getByRole("heading", { name: "Defeat" })).toBeVisible();
  await expect(birds(page)).toHaveCount(0);
});

test("each step of an action is shown for 500 ms of the page's clock", async ({ page, serve }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await start(page, await serve({ migration: MIGRATION }));
  await page.clock.pauseAt(3_600_000);
  const expectAfter = async (milliseconds: number, cards: string[], inPile: string): Promise<void> => {
    await page.clock.runFor(milliseconds);
    await expect(turned(page)).toHaveText(cards);
    await expect(page.locator(".tally .pile-count")).toHaveText(inPile);
  };

  // The pile is filled, then shuffled, and then a card is turned.
  await page.keyboard.press("1");
  await expectAfter(999, [], "10");
  await expectAfter(1, ["Predator"], "9");
  // A bird leaves, then the Predator does, and then a card is turned.
  await page.keyboard.press("a");
  await expectAfter(499, ["Predator"], "9");
  await expect(birds(page)).toHaveCount(2);
  await expectAfter(1, [], "9");
  await expectAfter(499, [], "9");
  await expectAfter(1, ["Food"], "8");
});
