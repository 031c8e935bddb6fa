import { type ReactNode, useState } from "react";
import { scaleOver } from "../../../lab/balance/page/charts.ts";
import type { BalanceReport, Effect } from "../../../lab/balance/report.types.ts";
import { useKit } from "../../table/kit.ts";
import { useStudio } from "../context.ts";
import { Button } from "../ui/pieces.tsx";
import { DotPlot, Estimated } from "./charts.tsx";
import { type Figure, useFormats } from "./figures.ts";
import { useMeasureWords } from "./words.ts";

/** Of a long table, this many from each end are shown at first. */
const FROM_EACH_END = 10;

interface EffectsProps {
  readonly report: BalanceReport;
  readonly heading: string;
  /** The best first. */
  readonly rows: readonly (Effect & { readonly ids: readonly string[] })[];
}

function CardLink({ id }: { readonly id: string }): ReactNode {
  const [kit, { open }] = [useKit(), useStudio()];
  const at = kit.definition(id)?.at;
  if (at === undefined) return id;
  return (
    <button type="button" title={kit.wording.plainCard(id)} onClick={() => open(at)}>
      {kit.label("definition", id)}
    </button>
  );
}

/** What each card, or pair, does to whichever outcome the report goes by. */
export function Effects({ report: { saturated, finer: outcome }, heading, rows }: EffectsProps): ReactNode {
  const [words, { points, signed }] = [useMeasureWords(), useFormats()];
  const [whole, setWhole] = useState(rows.length <= 3 * FROM_EACH_END);
  const deciding = ({ impact, interval, finer }: Effect): Figure =>
    saturated && finer ? finer : { value: impact, interval };
  const scale = scaleOver(rows.flatMap((row) => deciding(row).interval));
  const shown = whole ? rows : [...rows.slice(0, FROM_EACH_END), ...rows.slice(-FROM_EACH_END)];
  return (
    <>
      <table className="st-table measure-effects">
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col" colSpan={2}>
              {saturated && outcome ? words.changeIn(outcome) : words.changeInWins}
            </th>
            <th scope="col">{words.verdict}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((row, index) => (
            <tr key={row.ids.join()} data-verdict={row.verdict} data-gap={!whole && index === FROM_EACH_END}>
              <th scope="row">
                {row.ids.map((id) => (
                  <CardLink key={id} id={id} />
                ))}
              </th>
              <td>
                <DotPlot figure={deciding(row)} scale={scale} />
              </td>
              <td>
                <Estimated figure={deciding(row)} show={saturated && row.finer ? signed : points} />
              </td>
              <td>{row.verdict === "unclear" ? words.tooFew : words.verdicts[row.verdict]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!whole && <Button onClick={() => setWhole(true)}>{words.showAll(rows.length)}</Button>}
    </>
  );
}
