// Matches a line against the game's own verbs: as a call, or as the event that a trigger waits for.
import { nearest } from "../problems.ts";
import { type Cursor, Mistake, mistake } from "./cursor.ts";
import { parseExpression, parseSelector } from "./expressions.ts";
import type { Pattern } from "./patterns.ts";
import type { CallNode, Node, PatternNode } from "./tree.ts";

interface Reading<T> {
  readonly result: T;
  /** Of several readings the highest wins. */
  readonly merit: number;
}

/** What designers write for the language's own words. */
const OTHER_WORDS = new Map([
  ["when", "after"],
  ["whenever", "after"],
  ["else", "otherwise"],
  ["foreach", "for each"],
]);

export function seesVerb(cursor: Cursor): boolean {
  return cursor.vocabulary.verbs.has(cursor.peek().key);
}

export function unknownVerb(cursor: Cursor, alsoKnown: readonly string[] = []): Mistake {
  const { type, text, at } = cursor.peek();
  if (type !== "word") return cursor.unexpected("a verb");
  const verbs = [...cursor.vocabulary.verbs.keys()];
  const guess = OTHER_WORDS.get(text.toLowerCase()) ?? nearest(text, [...verbs, ...alsoKnown]);
  // A word that starts differently is more likely another word than a slip: "heal" is not "deal".
  const sure = guess !== undefined && (guess[0] === text[0]?.toLowerCase() || OTHER_WORDS.has(text.toLowerCase()));
  const advice = sure ? `did you mean "${guess}"?` : `this game's verbs are ${verbs.sort().join(", ") || "none"}`;
  return mistake(at, `unknown verb "${text}"; ${advice}`);
}

function bestReading<T>(cursor: Cursor, read: (pattern: Pattern) => Reading<T>): T {
  const { key, at } = cursor.peek();
  const patterns = cursor.vocabulary.verbs.get(key);
  if (!patterns) throw unknownVerb(cursor);
  const start = cursor.index;
  const readings: (Reading<T> & { end: number; id: string })[] = [];
  let furthest = { index: -1, at, message: "" };
  for (const pattern of patterns) {
    cursor.index = start + 1;
    try {
      readings.push({ ...read(pattern), end: cursor.index, id: pattern.id });
    } catch (error) {
      if (!(error instanceof Mistake) || !error.problem) throw error;
      if (cursor.index > furthest.index)
        furthest = { index: cursor.index, at: error.problem, message: error.problem.message };
    }
  }
  const [best, second] = readings.sort((a, b) => b.merit - a.merit);
  if (!best) {
    cursor.index = furthest.index;
    throw mistake(furthest.at, `${furthest.message}; write ${patterns.map(({ id }) => `"${id}"`).join(" or ")}`);
  }
  if (second?.merit === best.merit) throw mistake(at, `this could be "${best.id}" or "${second.id}"`);
  cursor.index = best.end;
  return best.result;
}

function wordAfter(pattern: Pattern, index: number): string[] {
  const next = pattern.parts[index + 1];
  return typeof next === "string" ? [next] : [];
}

/** A call that is a whole step, or one inside an expression, which need not end the step. */
export function parseCall(cursor: Cursor, inside?: { readonly stops: readonly string[] }): CallNode {
  const { at } = cursor;
  return bestReading(cursor, (pattern) => {
    const args: Node[] = [];
    pattern.parts.forEach((part, index) => {
      if (typeof part === "string") {
        cursor.expect(part);
        return;
      }
      const stops = [...wordAfter(pattern, index), ...(inside?.stops ?? [])];
      if (part.type[0] !== "cost" || !seesVerb(cursor)) args.push(parseExpression(cursor, stops));
      else args.push({ is: "cost", at: cursor.at, call: cursor.nested(() => parseCall(cursor, { stops })) });
    });
    if (!inside && !cursor.atBreak) throw cursor.unexpected("the end of the step");
    const words = pattern.parts.length - pattern.slots.length;
    return { result: { verb: pattern.id, args, at }, merit: cursor.index * 100 + words };
  });
}

/** A verb's words, with any slot left out or narrowed, then `by` and `where`. */
export function parseEventPattern(cursor: Cursor): PatternNode {
  const seesScope = (): boolean => cursor.sees("this") && cursor.vocabulary.scopes.has(cursor.peek(1).key);
  const over = (): boolean => cursor.atBreak || cursor.sees("by") || cursor.sees("where") || seesScope();
  const head = bestReading(cursor, (pattern) => {
    const filters = new Map<string, Node>();
    let merit = 0;
    pattern.parts.forEach((part, index) => {
      if (typeof part === "string") {
        if (cursor.take(part)) merit++;
        else if (over()) merit -= 100;
        else cursor.expect(part);
        return;
      }
      const stops = wordAfter(pattern, index);
      if (over() || stops.includes(cursor.peek().key)) return;
      filters.set(part.name, parseSelector(cursor, [...stops, "where"]));
    });
    if (!over()) throw cursor.unexpected("a comma");
    return { result: { verb: pattern.id, filters }, merit };
  });
  const by = cursor.take("by") ? parseSelector(cursor, ["where"]) : undefined;
  return { ...head, by, where: cursor.take("where") ? parseExpression(cursor) : undefined };
}
