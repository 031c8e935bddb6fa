// A balance report as one HTML file, which runs no script and fetches nothing.
import { formatCount } from "../../format.ts";
import type { BalanceReport, Finding } from "../report.types.ts";
import { Html, html } from "./html.ts";
import { SECTIONS } from "./sections.ts";
import { STYLE } from "./style.ts";

const TONES: Readonly<Record<Finding["tone"], string>> = {
  problem: "Problem",
  note: "Note",
  good: "Good",
  unsure: "Unsure",
};

export function balancePage(report: BalanceReport): string {
  const { title, bot, matches, findings, command, interrupted } = report;
  const sections = SECTIONS.map(([id, heading, draw]) => ({ id, heading, body: draw(report) })).filter(
    ({ body }) => body,
  );
  const finding = ({ tone, section, text }: Finding): Html =>
    html`<li><span class="tone ${tone}">${TONES[tone]}</span>${sections.some(({ id }) => id === section) ? html`<a href="#${section}">${text}</a>` : html`<span>${text}</span>`}</li>`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}: balance report</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<header>
<h1>${title}: balance report</h1>
<p>${formatCount(matches, "match", "matches")}, played by <strong>${bot}</strong>. A figure is only as good as that bot.
${interrupted ? "The whole run" : "To repeat it"}: <code>${command}</code></p>
<nav aria-label="Sections">${sections.map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`)}</nav>
</header>
<main>
<section aria-labelledby="findings"><h2 id="findings">Findings</h2>
<ul class="findings">${findings.map(finding)}</ul>
<p class="note">The small figures are 95% intervals. A verdict also allows for the number of cards tested, so an interval may miss 0 and its card still be too close to call.</p>
</section>
${sections.map(({ id, heading, body }) => html`<section aria-labelledby="${id}"><h2 id="${id}">${heading}</h2>${body}</section>\n`)}
</main>
</body>
</html>
`.markup;
}
