import type { ParamValue } from "../lang/params.ts";

interface Flags {
  readonly runs: number;
  readonly seed: string;
  readonly players?: number | undefined;
  readonly bot?: readonly string[];
  readonly deck?: readonly string[];
  readonly card?: readonly string[];
  readonly only?: readonly string[];
  readonly set?: Readonly<Record<string, ParamValue>>;
}

/** Quoted for a POSIX shell wherever it is more than a plain word. */
const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command that plays the same matches again. */
export function commandLine(
  start: readonly string[],
  { runs, seed, players, bot = [], deck = [], set = {}, card = [], only = [] }: Flags,
): string {
  const flags = [
    ["--runs", `${runs}`],
    ["--seed", seed],
    ...(players === undefined ? [] : [["--players", `${players}`]]),
    ...bot.map((name) => ["--bot", name]),
    ...deck.map((name) => ["--deck", name]),
    ...card.map((id) => ["--card", id]),
    ...only.map((study) => ["--only", study]),
    ...Object.entries(set).map(([name, value]) => ["--set", `${name}=${value}`]),
  ];
  return ["cardwright", ...start, ...flags.flat()].map(quoted).join(" ");
}
