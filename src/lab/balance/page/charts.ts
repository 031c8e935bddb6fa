// Charts that need no script. Each repeats what its row says in words, so a screen reader passes over it.
import type { Range } from "../../../lang/balance/balance.types.ts";
import type { Estimate } from "../../studies/estimates.ts";
import { percent } from "../phrases.ts";
import type { Share } from "../report.types.ts";
import { type Content, type Html, html } from "./html.ts";

type Figure = Omit<Estimate, "runs">;
/** From a value to its place along a chart, in percent. */
export type Scale = (value: number) => number;

export function scaleOver(values: readonly number[]): Scale {
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  return (value) => Math.round(Math.max(0, Math.min(100, 2 + (96 * (value - least)) / (most - least || 1))) * 10) / 10;
}

const span = (name: string, [low, high]: Range, scale: Scale): Html =>
  html`<i class="${name}" style="left:${scale(low)}%;width:${(scale(high) - scale(low)).toFixed(1)}%"></i>`;

/** A dot on its interval, beside a line at 0 or a band that it should lie in. */
export function dotPlot({ value, interval }: Figure, scale: Scale, tone: string, mark: Range = [0, 0]): Html {
  return html`<div class="plot ${tone}" aria-hidden="true">${span("mark", mark, scale)}${span("range", interval, scale)}<b style="left:${scale(value)}%"></b></div>`;
}

export function figure({ value, interval: [low, high] }: Figure, show: (value: number) => string): Html {
  return html`<span class="figure">${show(value)}</span> <small>${show(low)} to ${show(high)}</small>`;
}

/** On a phone, each row becomes a block whose cells carry their headings. */
export function table(caption: string, headings: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const row = ([head, ...cells]: readonly Content[]): Html =>
    html`<tr><th scope="row">${head}</th>${cells.map((cell, index) => html`<td data-heading="${headings[index + 1]}">${cell}</td>`)}</tr>`;
  return html`<table aria-label="${caption}"><thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${rows.map(row)}</tbody></table>`;
}

export function bars(caption: string, shares: readonly Share[]): Html {
  const scale = scaleOver(shares.map(({ share }) => share.interval[1]));
  const bar = ({ label, share }: Share): Html =>
    html`<li><span>${label}</span><div class="plot" aria-hidden="true">${span("bar", [0, share.value], scale)}${span("range", share.interval, scale)}</div><span>${figure(share, percent)}</span></li>`;
  return html`<h3>${caption}</h3><ul class="bars">${shares.map(bar)}</ul>`;
}

export function scatter(
  points: readonly { readonly x: number; readonly y: number; readonly name: string }[],
  across: string,
  up: string,
): Html {
  const [x, y] = [scaleOver(points.map((point) => point.x)), scaleOver(points.map((point) => point.y))];
  // A dot is named only where no other would lie under its name. The highest and the lowest have the first claim.
  const labelled: typeof points = points
    .toSorted((a, b) => Math.abs(b.y) - Math.abs(a.y))
    .filter(
      (point, index, all) =>
        !all
          .slice(0, index)
          .some((other) => Math.abs(x(other.x) - x(point.x)) < 20 && Math.abs(y(other.y) - y(point.y)) < 5),
    );
  const named = (point: (typeof points)[number]): boolean => labelled.includes(point);
  const dot = (point: (typeof points)[number]): Html =>
    html`<b style="left:${x(point.x)}%;bottom:${y(point.y)}%" title="${point.name}">${named(point) && html`<span class="${x(point.x) > 70 ? "before" : "after"}">${point.name}</span>`}</b>`;
  return html`<div class="scatter" role="img" aria-label="${up}, against ${across}"><i class="upright" style="left:${x(0)}%"></i><i class="level" style="bottom:${y(0)}%"></i>${points.map(dot)}</div><p class="note">Across: ${across}. Up: ${up}. The lines are at 0.</p>`;
}
