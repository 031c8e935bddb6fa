import { figureOf, LIMITS } from "../limits.ts";
import { errorAt, type Place, type Problem, passLimit } from "../problems.ts";
import type { Vocabulary } from "./patterns.ts";
import type { Token } from "./tokens.ts";
import type { Name } from "./tree.ts";

/** Abandons one line or one step. The rest of the game is still read, so that all mistakes are reported at once. */
export class Mistake extends Error {
  /** Absent when the mistake only follows from one already reported. */
  readonly problem: Problem | undefined;

  constructor(problem?: Problem) {
    super(problem?.message);
    this.problem = problem;
  }
}

export function mistake(at: Place, message: string): Mistake {
  return new Mistake(errorAt(at, message));
}

/** Runs `read`, and turns a mistake into a problem and `undefined`. */
export function attempt<T>(problems: Problem[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    // Each mistake may search every name in the game for a suggestion.
    if (error.problem && problems.length >= LIMITS.mistakes) {
      const message = `checking stops here, after ${figureOf("mistakes")} problems; fix those first`;
      passLimit(...problems.slice(0, LIMITS.mistakes), errorAt(error.problem, message));
    }
    if (error.problem) problems.push(error.problem);
    return undefined;
  }
}

/** By game: the words and symbols of the lines read so far. */
const wordsRead = new WeakMap<Vocabulary, number>();

export class Cursor {
  index = 0;
  readonly vocabulary: Vocabulary;
  private readonly tokens: readonly Token[];
  private depth = 0;

  constructor(tokens: readonly Token[], vocabulary: Vocabulary) {
    this.tokens = tokens;
    this.vocabulary = vocabulary;
    const words = tokens.length - 1;
    const total = (wordsRead.get(vocabulary) ?? 0) + words;
    wordsRead.set(vocabulary, total);
    if (total > LIMITS.ruleWords)
      passLimit(errorAt(this.at, `a game's rules hold at most ${figureOf("ruleWords")} words and symbols`));
    if (words > LIMITS.lineWords)
      throw mistake(this.at, `a line holds at most ${figureOf("lineWords")} words and symbols`);
  }

  get at(): Place {
    return this.peek().at;
  }

  get ended(): boolean {
    return this.peek().type === "end";
  }

  /** Whether the step being read is over. */
  get atBreak(): boolean {
    return this.ended || this.sees(",") || this.sees(";");
  }

  peek(ahead = 0): Token {
    const token = this.tokens[this.index + ahead] ?? this.tokens.at(-1);
    if (!token) throw new Error("a line always has an end token");
    return token;
  }

  next(): Token {
    const token = this.peek();
    this.index++;
    return token;
  }

  /** Whether these words, separated by spaces, come next. */
  sees(phrase: string): boolean {
    // Nearly every phrase that is tried fails at its first word.
    if (!phrase.startsWith(this.peek().key)) return false;
    return phrase.split(" ").every((key, ahead) => this.peek(ahead).key === key);
  }

  take(phrase: string): boolean {
    const seen = this.sees(phrase);
    if (seen) this.index += phrase.split(" ").length;
    return seen;
  }

  takeOneOf<Phrase extends string>(phrases: readonly Phrase[]): Phrase | undefined {
    return phrases.find((phrase) => this.take(phrase));
  }

  expect(phrase: string): void {
    if (!this.take(phrase)) throw this.unexpected(`"${phrase}"`);
  }

  name(what: string): Name {
    const { type, text, at } = this.peek();
    if (type !== "word") throw this.unexpected(what);
    this.index++;
    return { text, at };
  }

  unexpected(wanted: string): Mistake {
    const { type, text, at } = this.peek();
    const found = type === "end" ? "the line ends" : `found "${text}"`;
    const hint = this.hint();
    return mistake(at, `expected ${wanted}, but ${found}${hint}`);
  }

  private hint(): string {
    const keys = [-2, -1, 0].map((ahead) => (this.index + ahead < 0 ? "" : this.peek(ahead).key));
    if (keys[2] === ":") return "; rules use a comma, not a colon";
    if (keys[1] === "=" && keys[2] === "=") return '; compare with a single "="';
    if (keys[0] === "or" && this.vocabulary.verbs.has(keys[1] ?? "")) return '; put a comma before "or"';
    const joined = keys[2] === "then" || (keys[0] === "and" && this.vocabulary.verbs.has(keys[1] ?? ""));
    return joined ? '; put ";" between steps' : "";
  }

  nested<T>(read: () => T): T {
    if (this.depth >= LIMITS.lineDepth) throw mistake(this.at, `rules nest at most ${LIMITS.lineDepth} deep on a line`);
    this.depth++;
    try {
      return read();
    } finally {
      this.depth--;
    }
  }
}
