import { type APIResponse, expect, type Locator, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import {
  test as base,
  button,
  centerOf,
  edit,
  expectAccessibleAtBothSizes,
  hand,
  labels,
  tapUntil,
} from "./table.testing.ts";

/** Three short acts against feeble enemies, after one room of each sort that a map might not hold. */
const test = base.extend<{ ascent: string }>({
  ascent: async ({ page, serve, copyOf }, use) => {
    const folder = copyOf(packagePath("games", "ascent"));
    const params = "maxHp: 900, startingGold: 900, handSize: 10, foeHealth: 1, mapRows: 3, treasureRow: 2";
    const rooms = ["stage cat", "create random potion in potions", "provoke flock", "give battle", "go shopping"];
    edit(folder, "game.yaml", (text) =>
      text.replace(/^params: .*$/m, `params: { ${params} }`).replace("stage send_off", rooms.join("; ")),
    );
    // The server compiles the game anew for each reload, which takes it seconds, and the files do not change.
    let answer: Promise<APIResponse> | undefined;
    await page.route("**/game.json", async (route) => {
      answer ??= route.fetch();
      await route.fulfill({ response: await answer });
    });
    await use(await serve({ ascent: folder }));
  },
});

const enemies = (page: Page): Locator => page.locator(".place-right .piece");
const meter = (page: Page, stat: string): Locator => page.locator(`.meter[data-stat=${stat}] b`);
const heading = (page: Page, name: string | RegExp): Locator => page.getByRole("heading", { name });

async function expectResumed(page: Page, shown: Locator): Promise<void> {
  const read = async () => [await shown.ariaSnapshot(), await page.locator(".run-bar").ariaSnapshot()];
  // What is pointed at shows a preview, which is no part of the match.
  await page.mouse.move(0, 0);
  await page.getByRole("main").focus();
  await expect(page.locator(".next")).toHaveCount(0);
  const before = await read();
  await page.reload();
  await expect(shown).toBeVisible();
  expect(await read()).toEqual(before);
}

async function press(control: Locator): Promise<void> {
  await control.press("Enter");
}

async function closeDialog(page: Page): Promise<void> {
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** It fights with attacks alone, and takes nothing that it may leave. */
const ONWARD = [
  "dialog .button.primary",
  "[data-aiming=true] .place-right [data-state=ready]",
  ".tray .button.primary",
  ".tray [data-state=ready]",
  ".screen .actions [data-state=ready]",
  ".screens [data-state=ready]",
  ".board:not([inert]) .fan [data-state=ready]:has([data-shape=pointed])",
  ".board:not([inert]) .actions [data-state=ready]",
];

test("a whole run is played, through every kind of screen, and a reload returns to each", async ({ page, ascent }) => {
  test.slow();
  await page.goto(`${ascent}?seed=friday`);
  await page.locator(".title-start").click();
  const screen = page.locator(".screen");

  await test.step("an event, with face-down cards", async () => {
    await expect(heading(page, "The lighthouse cat")).toBeVisible();
    await expectResumed(page, screen);
    await expectAccessibleAtBothSizes(page);
    await page.keyboard.press("1");
    await expect(button(page, /^Face-down card \d/)).toHaveCount(3);
    await expect(page.locator(".wares-odds li")).toHaveText([/1 of 3/, /1 of 3/, /1 of 3/]);
    await expectResumed(page, screen);
    await expectAccessibleAtBothSizes(page);
    await page.keyboard.press("2");
    await expect(page.locator(".outcome li")).toHaveCount(2);
    await tapUntil(page, ONWARD, ".fan .piece");
  });

  await test.step("a fight against five, with a hand of ten", async () => {
    await expect(enemies(page)).toHaveCount(5);
    await expect(hand(page)).toHaveCount(10);
    await expect(enemies(page).locator(".omen").first()).toBeVisible();
    await expectAccessibleAtBothSizes(page);
    const cut = await page.locator(".fan .card-text > span, .figures .forecast").evaluateAll((parts) =>
      parts
        .filter((part) => {
          const [own, frame] = [part, part.closest(".card-text, .board") ?? part].map((each) =>
            each.getBoundingClientRect(),
          );
          return !own || !frame || own.top < frame.top - 1 || own.bottom > frame.bottom + 1;
        })
        .map(({ textContent }) => textContent),
    );
    expect(cut).toEqual([]);

    const attack = hand(page)
      .filter({ has: page.locator("[data-shape=pointed]") })
      .first();
    await page.mouse.move(...(await centerOf(attack)));
    await page.mouse.down();
    await page.mouse.move(...(await centerOf(enemies(page).last())), { steps: 3 });
    await expect(enemies(page).last().locator(".bar .next")).toHaveText("→ 0");
    await page.mouse.up();
    await expect(enemies(page)).toHaveCount(4);
    await expectResumed(page, page.locator(".board"));

    await press(attack);
    await expect(enemies(page).first()).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await expect(enemies(page).nth(1)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(enemies(page)).toHaveCount(3);

    await press(page.locator(".belt button").first());
    await expect(button(page, "Use")).toBeVisible();
    await closeDialog(page);
    await page.keyboard.press("e");
    // With no animation, the enemies' turn is told in words.
    await expect(page.locator(".remarks")).toContainText("Gull");
    await tapUntil(page, ONWARD, ".screen");
  });

  await test.step("a reward", async () => {
    await expect(page.locator(".wares-cards .piece")).toHaveCount(3);
    await expectResumed(page, screen);
    await expectAccessibleAtBothSizes(page);
    await page.keyboard.press("1");
    await expect(button(page, "Deck: 11")).toBeVisible();
    await tapUntil(page, ONWARD, ".screen[data-scope=visit]");
  });

  await test.step("a shop", async () => {
    const ware = page.locator(".wares-cards .piece").first();
    await expect(heading(page, "Shop")).toBeVisible();
    await expectAccessibleAtBothSizes(page);
    const left = Number(await meter(page, "gold").innerText()) - Number(await ware.locator(".price-tag").innerText());
    await press(ware);
    await expect(meter(page, "gold")).toHaveText(`${left}`);
    await expectResumed(page, screen);
    await press(button(page, /^Remove a card/));
    await expect(page.locator(".offer .piece")).toHaveCount(12);
    await expectAccessibleAtBothSizes(page);
    await page.keyboard.press("1");
    await expect(meter(page, "gold")).toHaveText(`${left - 75}`);
    await expect(button(page, "Deck: 11")).toBeVisible();
    await expect(button(page, /^Remove a card/)).toHaveAttribute("aria-disabled", "true");
    await page.keyboard.press("n");
  });

  const rooms = page.locator(".map-screen button.room-seal");
  const moveOn = async (): Promise<void> => {
    await tapUntil(page, ONWARD, ".map-screen");
    await press(rooms.first());
  };

  await test.step("the map, and treasure", async () => {
    await expect(heading(page, "The Drowned Stair")).toBeVisible();
    for (const label of await labels(rooms)) expect(label).toMatch(/^Fight\. Row 1, column \d\. Leads to: Treasure/);
    await expectAccessibleAtBothSizes(page);
    await moveOn();
    await press(button(page, "Map"));
    await expect(page.getByRole("dialog").getByRole("img", { name: /You are here/ })).toBeVisible();
    await closeDialog(page);
    await tapUntil(page, ONWARD, ".screen");
    await moveOn();
    const relics = await page.locator(".trinkets .keepsake").count();
    await press(page.locator(".answer").first());
    await expect(page.locator(".trinkets .keepsake")).toHaveCount(relics + 1);
    await expectAccessibleAtBothSizes(page);
  });

  await test.step("a rest, where an upgrade is seen before it is taken", async () => {
    await tapUntil(page, ONWARD, ".map-screen");
    await expect(page.locator("[data-way=taken]")).toHaveCount(1);
    await moveOn();
    await press(button(page, /^Upgrade/));
    await expectResumed(page, page.locator(".offer"));
    await press(page.locator(".offer .piece").first());
    await expect(page.locator(".comparison .card-name")).toHaveText([/[^+]$/, /\+$/]);
    await expectAccessibleAtBothSizes(page);
    await press(page.getByRole("dialog").getByRole("button", { name: "Upgrade", exact: true }));
    await expect(page.locator(".news")).toContainText(/upgrade/i);
  });

  await tapUntil(page, ONWARD, ".backdrop img[src*=galleries]");
  await tapUntil(page, ONWARD, ".ending");
  await expect(heading(page, "Victory")).toBeVisible();
  await expectAccessibleAtBothSizes(page);

  await test.step("the replay shows the map where a room was chosen", async () => {
    await press(button(page, "Watch the replay"));
    await tapUntil(page, [".replay [aria-label='Step forward']"], ".replay .map-screen");
    await expectAccessibleAtBothSizes(page);
  });
});

test("each enemy's turn is shown by itself, and hits and deaths are seen", async ({ page, ascent }) => {
  await page.goto(`${ascent}?seed=friday`);
  await page.locator(".title-start").click();
  await tapUntil(page, ONWARD, ".fan .piece");
  const frames = () => page.locator(".place-left .sprite img").evaluate((sheet) => sheet.getAnimations().length);
  expect(await frames()).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(frames).toBe(2);
  const shown = await page.locator(".effects").evaluateHandle((layer) => {
    const seen: { sort: string; left: number }[] = [];
    new MutationObserver((changes) => {
      for (const spot of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (spot instanceof HTMLElement)
          seen.push({ sort: spot.firstElementChild?.className ?? "", left: Number.parseFloat(spot.style.left) });
      }
    }).observe(layer, { childList: true });
    return seen;
  });
  const placesOf = async (sort: string) =>
    (await shown.jsonValue()).filter((each) => each.sort === sort).map(({ left }) => left);

  await button(page, "End turn").click();
  await expect.poll(() => placesOf("deed-name")).toHaveLength(5);
  const places = await placesOf("deed-name");
  expect(places).toEqual([...new Set(places)].sort((first, second) => first - second));

  const sparks = (await placesOf("spark")).length;
  await press(
    hand(page)
      .filter({ has: page.locator("[data-shape=pointed]") })
      .first(),
  );
  await press(enemies(page).first());
  await expect.poll(async () => (await placesOf("spark")).length).toBeGreaterThan(sparks + 10);
});
