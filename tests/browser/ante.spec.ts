import { expect } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { button, card, centerOf, edit, expectAccessibleAtBothSizes, test } from "./table.testing.ts";

/** A known first hand, and after it a mult that beats any blind. */
const RIGGING = `        refill
        if cleared = 0
          remove hand
          create [king_spades, king_hearts, nine_diamonds, seven_clubs, five_clubs, four_hearts] in hand
          create [black_cat, lucky_penny] in bag
        otherwise set base_mult of levels to 1${"0".repeat(44)}
`;

test("a run of one ante is played to its end", async ({ page, serve, copyOf }) => {
  const copy = copyOf(packagePath("games", "ante"));
  edit(copy, "game.yaml", (text) =>
    text.replace("antes: 8", "antes: 1").replace("search:300", "greedy").replace("        refill\n", RIGGING),
  );
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${await serve({ ante: copy })}?seed=friday`);
  await page.locator(".title-start").click();

  // The hand is named before it is played.
  for (const name of ["King of spades", "King of hearts"]) await card(page, name).click({ position: { x: 12, y: 30 } });
  await expect(page.locator(".score-subject")).toHaveText("Pair Level 1");
  await expect(page.locator(".score-factors")).toHaveText("10 chips×2 mult");

  // Moving a charm keeps the selection, and is undone in one go.
  const charms = page.locator(".slots .piece");
  await page.mouse.move(...(await centerOf(charms.first())));
  await page.mouse.down();
  await page.mouse.move(...(await centerOf(charms.last())), { steps: 2 });
  await page.mouse.up();
  await expect(charms.first()).toHaveAccessibleName(/^Lucky penny/);
  await page.keyboard.press("u");
  await expect(charms.first()).toHaveAccessibleName(/^Black cat/);
  await charms.first().press("Shift+ArrowRight");

  await button(page, "Play").click();
  await expect(page.locator(".score-total")).toHaveText("Score 540 / 300");
  await expect(page.locator(".score-steps li")).toHaveText([
    /King of spades \+10 chips/,
    /King of hearts \+10 chips/,
    "Lucky penny +4 mult",
    "Black cat ×3 mult",
  ]);
  await expectAccessibleAtBothSizes(page);

  await button(page, /^Cash out \+6 coins/).click();
  await card(page, "Black cat").click();
  await button(page, "Sell +5 coins").click();
  await page.locator(".ware", { hasText: "Lesson" }).getByRole("button").click();
  await expect(page.locator(".shop-sign p")).toHaveText("12 coins");
  await expectAccessibleAtBothSizes(page);

  // One blind by a hint, and the boss by keys.
  for (const key of "nh") await page.keyboard.press(key);
  await expect(page.locator(".picker [data-hinted=true]")).toBeVisible();
  for (const key of "pcn1pc") await page.keyboard.press(key);
  await button(page, "Go ashore and win").click();
  await expect(page.locator(".ending dd")).toHaveText(["1", "3", /^\d(\.\d\d?)?e4\d$/]);
  await expectAccessibleAtBothSizes(page);
});
