import type { Cause } from "../../engine/inspection/inspection.types.ts";
import type { Sources } from "../../lang/declarations.ts";
import { errorAt, type Place } from "../../lang/problems.ts";
import { withExcerpts } from "../../lang/read/source-text.ts";
import type { Explanation, QuotedCause } from "./playtest.types.ts";

/** A loop's chain has thousands of links. Its start and its last turns tell all. */
const [HEAD, TAIL] = [12, 12];

/** From the place to the end of its line or, in a sheet, of its cell. */
function excerptAt(at: Place, sources: Sources): string | undefined {
  const line = withExcerpts([errorAt(at, "")], sources)[0]?.excerpt;
  const rest = line?.slice(at.column - 1);
  if (line === undefined || /\.(ya?ml|json)$/i.test(at.file)) return rest;
  const isQuoted = line.slice(0, at.column - 1).split('"').length % 2 === 0;
  return rest?.split(isQuoted ? /"(?=[,;\t]|$)/ : /[,;\t]/)[0];
}

export function explain(chain: readonly Cause[], sources: Sources): Explanation {
  const omitted = Math.max(0, chain.length - HEAD - TAIL);
  const quote = (cause: Cause): QuotedCause => ({
    ...cause,
    excerpt: excerptAt(cause.at, sources),
    shapers: cause.shapers.slice(0, HEAD).map(quote),
  });
  return { causes: chain.toSpliced(HEAD, omitted).map(quote), omitted, gapAt: HEAD };
}
