import { expect, type Locator, type Page } from "@playwright/test";
import { packagePath } from "../../src/node/index.ts";
import {
  button,
  edit,
  expectAccessibleAtBothSizes,
  expectClearOnSmallPhone,
  expectFitsAtBothSizes,
  piece,
  playByKeys,
  playInstantly,
  tapUntil,
  test,
} from "./table.testing.ts";

const MARKET = packagePath("games", "market");

async function begin(page: Page, url: string): Promise<void> {
  await playInstantly(page, "es");
  await page.goto(`${url}?seed=lantern&players=4`);
  await page.locator(".title-start").click();
  await expect(page.locator(".stall")).toHaveCount(17);
  await page.mouse.move(0, 0);
}

/** Buys money and Emporiums, and gives up whatever it is asked for. */
const WISHES = [
  ...["Emporio", "Ducado", "Florín"].map((name) => `.supply [data-state=ready][aria-label^="${name}."]`),
  ".sets [data-state=ready]",
  ".actions [data-state=ready]",
];

test("four seats play Market to its end in Spanish, with one Emporium left", async ({ page, serve, copyOf }) => {
  const folder = copyOf(MARKET);
  const position = `
  set stock of stall of emporium to 1
  as first of players, create [runner, carpenter] in hand, create watchdog in draw
  as last of players, create toll_gate in hand`;
  edit(folder, "game.yaml", (text) => text.replace("\n  repeat forever, as players\n", (turns) => position + turns));
  const hand = (name: string): Locator => piece(page, ".round-bottom", name);
  await begin(page, await serve({ market: folder }));
  await hand("Recadero").click();
  await hand("Carpintero").click();
  await piece(page, ".supply", "Recua").click();
  await expect(page.getByRole("img", { name: "Compras 2" })).toBeVisible();
  await page.mouse.move(0, 0);
  await expectFitsAtBothSizes(page);
  for (const part of [".round-turn", ".actions .primary"])
    await expectClearOnSmallPhone(page.locator(part), page.locator(".stall"));

  await test.step("a tap shows the card before it buys", async () => {
    await piece(page, ".supply", "Florín").click();
    await expect(page.getByRole("dialog")).toContainText("Quedan 40");
    await button(page, "Comprar").click();
    await expect(piece(page, ".supply", "Florín")).toHaveAccessibleName(/Quedan 39/);
    await page.keyboard.press("e");
  });

  await test.step("an attack in another's turn offers the Shield, then asks for discards", async () => {
    await expect(page.getByRole("region", { name: "Turno de Jugador 4" })).toContainText("Peaje");
    await expect(hand("Perro guardián")).toHaveAttribute("data-state", "ready");
    await expect(piece(page, ".round-seats", "Jugador 3")).toHaveAccessibleName(/Mano: 5\..*Lo último: \w/);
    await button(page, "Recibir el ataque").click();
    await hand("Perro guardián").click();
    await hand("Recua").click();
    await expect(page.getByRole("region", { name: "Tu turno" })).toBeVisible();
    await expect(hand("Recua")).toHaveCount(0);
  });

  await test.step("the ending ranks every seat by its points", async () => {
    await playByKeys(page, WISHES, 2);
    await tapUntil(page, WISHES, ".ending");
    const rows = page.getByRole("table", { name: "Clasificación" }).locator("tbody tr");
    await expect(rows).toHaveCount(4);
    const points = (await rows.locator("td:first-of-type").allTextContents()).map(Number);
    const seats = await page.locator(".seat [data-value]").allTextContents();
    expect(points).toEqual(seats.map(Number).sort((first, second) => second - first));
    await expect(rows.first()).toContainText("Gana");
    await expectAccessibleAtBothSizes(page);
  });
});
