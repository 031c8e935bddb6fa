import type { Cause } from "../../engine/inspection/inspection.types.ts";
import type { Sources } from "../../lang/declarations.ts";
import { errorAt } from "../../lang/problems.ts";
import { withExcerpts } from "../../lang/read/source-text.ts";
import type { Explanation, QuotedCause } from "./playtest.types.ts";

/** A loop's chain has thousands of links. Its start and its last turns tell all. */
const [HEAD, TAIL] = [12, 12];

export function explain(chain: readonly Cause[], sources: Sources): Explanation {
  const omitted = Math.max(0, chain.length - HEAD - TAIL);
  const quote = (cause: Cause): QuotedCause => ({
    ...cause,
    excerpt: withExcerpts([errorAt(cause.at, "")], sources)[0]?.excerpt,
    shapers: cause.shapers.slice(0, HEAD).map(quote),
  });
  return { causes: chain.toSpliced(HEAD, omitted).map(quote), omitted, gapAt: HEAD };
}
