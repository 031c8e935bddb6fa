import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { percent, points } from "../../src/lab/balance/phrases.ts";
import { packagePath } from "../../src/node/index.ts";
import { downloadFrom, openPanel, test } from "./studio.testing.ts";
import { button, edit, expectAccessible, SKIRMISH } from "./table.testing.ts";

function cardwright(folder: string, args: readonly string[]) {
  const all = [packagePath("dist", "cli.js"), ...args, "--workers", "1", "--json"];
  return JSON.parse(execFileSync(process.execPath, all, { cwd: folder, encoding: "utf8" }));
}

test("the lab gives the command line's figures, and says what an edit did", async ({ page, dev, copy }) => {
  await dev(copy);
  const panel = await openPanel(page, "Measure");
  const section = (name: string) => panel.locator(".st-section").filter({ has: page.getByRole("heading", { name }) });
  const [edits, quick, report] = ["What your edits did", "Quick simulation", "Balance report"].map(section);
  const shownCommand = async (within: typeof panel) => (await within.locator("code").innerText()).split(" ").slice(1);
  await panel.getByLabel("Matches").selectOption({ label: "100" });

  edit(copy, "cards.csv", (text) => text.replace("Intuición", "Idea"));
  await expect(edits.getByRole("status").first()).toContainText("Too few games to tell");
  edit(copy, "cards.csv", (text) => text.replace("deal 6", "deal 3"));
  await expect(edits.getByRole("status").first()).toContainText("The win rate went down");
  const { difference, interval } = cardwright(copy, ["compare", SKIRMISH, ".", "--runs", "100", "--bot", "greedy"]);
  const [low, high] = interval.map((end: number) => points(end, false));
  await expect(edits).toContainText(`${points(difference)} 95% interval: ${low} to ${high}`);

  await button(page, "Simulate").click();
  const { seats } = cardwright(copy, await shownCommand(quick));
  await expect(quick.getByRole("status")).toContainText(`Win rate${percent(seats[0].winRate)}`);

  await report.getByLabel("Play for").selectOption({ label: "20 seeds a card" });
  await button(page, "Run the report").click();
  await report.getByRole("heading", { name: "Findings" }).waitFor({ timeout: 120_000 });
  const { findings } = cardwright(copy, [...(await shownCommand(report)), "--csv", "figures.out"]);
  await expect(report.locator(".measure-findings p")).toHaveText(findings.map(({ text }) => text));
  await expect(report.getByRole("table").first().getByRole("rowheader")).toHaveCount(9);
  const csv = await downloadFrom(button(page, "Download CSV"));
  expect(csv.bytes.toString()).toBe(readFileSync(join(copy, "figures.out"), "utf8"));
  expect((await downloadFrom(button(page, "Download HTML"))).bytes.toString()).toContain("Skirmish: balance report");
  await expectAccessible(page);

  await quick.getByRole("button", { name: "Watch: The longest match" }).click();
  const viewer = page.frameLocator(".measure-replay iframe");
  await expect(viewer.getByRole("heading", { name: "Skirmish · Replay" })).toBeVisible();
  await viewer.getByRole("main").press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await panel.getByLabel("Matches").selectOption({ label: "1,000,000" });
  await button(page, "Simulate").click();
  await expect(quick).toContainText("s left");
  await button(page, "Stop").click();
  await expect(quick).toContainText("It was stopped early");
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  await button(page, "Measure from this version").click();
  await expect(edits).toContainText("Edit a card or a rule");
});
