// A deck as it is named on the command line: a file, standard input, a ready deck's id, or a code.
import { createReadStream, existsSync } from "node:fs";
import type { CompiledGame } from "../engine/api.types.ts";
import { OptionError } from "../engine/index.ts";
import { codeIn } from "../lang/decks/code.ts";
import type { Deck, DeckProblem, DeckRules } from "../lang/decks/decks.types.ts";
import { settleFormat } from "../lang/decks/format.ts";
import { createDeckRules } from "../lang/decks/index.ts";
import { settleParams } from "../lang/params.ts";
import { isError, nearest } from "../lang/problems.ts";
import { decodeText } from "../lang/read/decode.ts";
import { describeCause } from "../node/index.ts";
import { CommandError } from "./failure.ts";
import type { Params } from "./options.ts";
import { tell } from "./output.ts";

export const STANDARD_INPUT = "-";
/** More than any list that can be read, so that a wrong file is refused without being read whole. */
const MOST_BYTES = 1_000_000;

export interface Verdict {
  /** What to call the deck in a message. */
  readonly source: string;
  readonly legal: boolean;
  readonly deck: Deck;
  readonly problems: readonly DeckProblem[];
}

async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > MOST_BYTES) break;
  }
  return decodeText(Buffer.concat(chunks));
}

export function formatDeckProblems({ source, problems }: Verdict): string[] {
  return problems.map(({ line, severity, message }) => `${source}${line ? `:${line}` : ""}: ${severity}: ${message}`);
}

/** Reads decks for one game under one set of params. The constructor throws `OptionError` if it takes none. */
export class DeckInput {
  readonly rules: DeckRules;
  /** Also those that these params make illegal, so that the reasons can be given. */
  private readonly ready: ReadonlyMap<string, Deck>;
  private readonly language: string | undefined;

  constructor({ id, rules }: CompiledGame, given: Params = {}, language?: string) {
    const { params, mistakes } = settleParams(rules, given);
    if (mistakes.length > 0) throw new OptionError(mistakes.join("\n"));
    const deckRules = createDeckRules(rules, params);
    if (!deckRules || !rules.about.decks) throw new OptionError(`in the game "${id}" players bring no deck`);
    if (deckRules.mistakes.length > 0) throw new OptionError(deckRules.mistakes.join("\n"));
    this.rules = deckRules;
    this.ready = new Map(settleFormat(rules, rules.about.decks, params).format.ready.map(({ id, deck }) => [id, deck]));
    this.language = language;
  }

  /** A file wins over a ready deck of the same name. */
  async judge(name: string): Promise<Verdict> {
    const isFile = existsSync(name);
    const ready = isFile ? undefined : this.ready.get(name);
    if (ready) return this.verdict(name, ready, []);
    if (!isFile && codeIn(name) !== undefined) {
      const { deck, problems } = this.rules.read(name, this.language);
      const unplaced = problems.map(({ line: _, ...problem }) => problem);
      return this.verdict("deck code", deck, unplaced);
    }
    const text = await readText(name).catch((error: unknown) => {
      throw new CommandError(`cannot read ${name}: ${describeCause(error)}${isFile ? "" : this.hintFor(name)}`);
    });
    const { deck, problems } = this.rules.read(text, this.language);
    return this.verdict(name === STANDARD_INPUT ? "standard input" : name, deck, problems);
  }

  /** For a use that needs no legal deck. It warns of what is illegal, and throws only if a part cannot be read. */
  async readAny(name: string): Promise<Verdict> {
    const verdict = await this.judge(name);
    const illegal = new Set(this.rules.check(verdict.deck, this.language).map(({ message }) => message));
    const problems = verdict.problems.map(
      (problem): DeckProblem => (illegal.has(problem.message) ? { ...problem, severity: "warning" } : problem),
    );
    for (const line of formatDeckProblems({ ...verdict, problems })) tell(line);
    if (problems.some(isError)) throw new CommandError(`cannot read all of ${verdict.source}`);
    return verdict;
  }

  private verdict(source: string, deck: Deck, unread: readonly DeckProblem[]): Verdict {
    const problems = [...unread, ...this.rules.check(deck, this.language)];
    return { source, deck, problems, legal: !problems.some(isError) };
  }

  private hintFor(name: string): string {
    const ids = [...this.ready.keys()];
    const guess = nearest(name, ids);
    if (guess !== undefined) return `; did you mean the ready deck "${guess}"?`;
    return ids.length > 0 ? ` (the ready decks are ${ids.join(", ")})` : "";
  }
}
