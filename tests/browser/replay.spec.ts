import { expect } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import { button, expectAccessible, hand, labels, loseOnPurpose, start, test } from "./table.testing.ts";

test("a finished match is watched from its ending and from the history, and a damaged save is refused", async ({
  page,
  skirmish,
}) => {
  await start(page, skirmish);
  const opening = await labels(hand(page));
  await loseOnPurpose(page);
  await button(page, "Watch the replay").click();
  const step = page.getByRole("slider", { name: "Step" });
  const caption = page.locator(".replay-caption");
  await hand(page).first().click();
  await expect(step).toHaveValue("0");
  await page.keyboard.press("ArrowRight");
  await expect(caption).toContainText("End turn");
  await page.keyboard.press("End");
  await expect(caption).toContainText("Defeat");
  await expectAccessible(page);
  await page.keyboard.press("Home");
  await expect.poll(() => labels(hand(page))).toEqual(opening);
  await button(page, "Play").click();
  await expect(step).not.toHaveValue(/^[01]$/);

  await page.reload();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Watch a save").click();
  await (await chooser).setFiles({
    name: "cut.json",
    mimeType: "application/json",
    buffer: Buffer.from('{"format":1,'),
  });
  await expect(page.getByRole("alert")).toContainText("cut short");
  await button(page, "Close the replay").click();
  await button(page, "History").click();
  await expect(page.getByText("0 won of 1")).toBeVisible();
  await button(page, "Watch the replay").click();
  await expect(caption).toContainText("friday");
});

test("a bot that fails can be tried again", async ({ page, serve }) => {
  await page.goto(await serve({ parley: packagePath("tests", "browser", "parley") }));
  await page.route("**/bot-worker.js", (route) => route.abort(), { times: 1 });
  await button(page, "Play").click();
  await button(page, "Trade").click();
  await expect(page.getByRole("alert")).toContainText("The bot stopped");
  await button(page, "Try again").click();
  await expect(page.locator(".ending")).toBeVisible();
});
