// Each chart has its figures in words too, so a screen reader passes over the drawing.
import type { CSSProperties, ReactNode } from "react";
import { type Scale, scaleOver } from "../../../lab/balance/page/charts.ts";
import type { Share } from "../../../lab/balance/report.types.ts";
import { type Figure, type Format, useFormats } from "./figures.ts";

const stretch = ([low, high]: Figure["interval"], scale: Scale): CSSProperties => ({
  left: `${scale(low)}%`,
  width: `${scale(high) - scale(low)}%`,
});

export function Estimated({ figure, show }: { readonly figure: Figure; readonly show: Format }): ReactNode {
  return (
    <span className="measure-figure">
      {show(figure.value)} <small>{useFormats().span(figure, show)}</small>
    </span>
  );
}

/** A dot on its interval, beside a line at 0. */
export function DotPlot({ figure, scale }: { readonly figure: Figure; readonly scale: Scale }): ReactNode {
  return (
    <div className="measure-plot" aria-hidden="true">
      <i data-part="zero" style={{ left: `${scale(0)}%` }} />
      <i data-part="range" style={stretch(figure.interval, scale)} />
      <b style={{ left: `${scale(figure.value)}%` }} />
    </div>
  );
}

interface BarsProps {
  readonly title: string;
  readonly shares: readonly { readonly label: string; readonly share: Figure }[];
  /** Without it, they are rates on a scale up to 100%. */
  readonly show?: Format;
}

export function Bars({ title, shares, show }: BarsProps): ReactNode {
  const { percent } = useFormats();
  const scale = scaleOver(show ? shares.map(({ share }) => share.interval[1]) : [1]);
  return (
    <div>
      <h4>{title}</h4>
      <ul className="measure-bars">
        {shares.map(({ label, share }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two rows may have one name
          <li key={index}>
            <span>{label}</span>
            <div className="measure-plot" aria-hidden="true">
              <i data-part="bar" style={stretch([0, share.value], scale)} />
              <i data-part="range" style={stretch(share.interval, scale)} />
            </div>
            <Estimated figure={share} show={show ?? percent} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Histogram({ title, shares }: { readonly title: string; readonly shares: readonly Share[] }): ReactNode {
  const { percent } = useFormats();
  const highest = Math.max(...shares.map(({ share }) => share.value));
  const peak = shares.find(({ share }) => share.value === highest);
  return (
    <div>
      <h4>{title}</h4>
      <ol className="measure-histogram">
        {shares.map((bar) => (
          <li key={bar.label} title={`${bar.label}: ${percent(bar.share.value)}`}>
            <span className="visually-hidden">{`${bar.label}: ${percent(bar.share.value)}`}</span>
            <div aria-hidden="true" style={{ height: `${(100 * bar.share.value) / highest}%` }}>
              {bar === peak && <small>{percent(highest)}</small>}
            </div>
            <small aria-hidden="true">{bar.label.replace(/–.*/, "")}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
