import type { ReactNode } from "react";

interface Bar {
  readonly value: number;
  readonly text: string;
}

interface Column {
  readonly label: string;
  /** The label in full, for a screen reader. */
  readonly spoken: string;
  readonly marked: boolean;
  /** One for each series. */
  readonly bars: readonly Bar[];
}

interface ChartProps {
  readonly title: string;
  readonly note?: string;
  readonly series: readonly string[];
  readonly columns: readonly Column[];
  /** The value of a bar of full height. Default: the highest. */
  readonly top?: number;
}

/** Every bar has its number beside it, so the list reads the same without the picture. */
export function Chart({ title, note, series, columns, top }: ChartProps): ReactNode {
  const highest = top ?? Math.max(...columns.flatMap(({ bars }) => bars.map(({ value }) => value)));
  return (
    <section className="odds-box">
      <h3>{title}</h3>
      {series.length > 1 && (
        <p className="odds-legend muted">
          <span>{note}</span>
          {series.map((name, index) => (
            <span key={name} data-series={index}>
              {name}
            </span>
          ))}
        </p>
      )}
      <ol className="odds-chart">
        {columns.map(({ label, spoken, marked, bars }) => (
          <li key={label} data-marked={marked}>
            <span className="odds-bars" aria-hidden="true">
              {series.map((name, index) => (
                <span key={name} data-series={index} style={{ "--share": (bars[index]?.value ?? 0) / highest }} />
              ))}
            </span>
            <strong aria-hidden="true">{label}</strong>
            <span className="visually-hidden">{spoken}</span>
            {series.map((name, index) => (
              <span key={name} className="odds-value" data-series={index}>
                <span className="visually-hidden">{name} </span>
                {bars[index]?.text}
              </span>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
