import type { SimulationOptions } from "./simulation-options.ts";

/** Quoted for a POSIX shell wherever it is more than a plain word. */
const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command that plays the same matches again. */
export function commandLine(
  start: readonly string[],
  {
    runs,
    seed,
    players,
    bot = [],
    deck = [],
    set = {},
    card = [],
  }: SimulationOptions & { readonly card?: readonly string[] },
): string {
  const flags = [
    ["--runs", `${runs}`],
    ["--seed", seed],
    ...(players === undefined ? [] : [["--players", `${players}`]]),
    ...bot.map((name) => ["--bot", name]),
    ...deck.map((name) => ["--deck", name]),
    ...card.map((id) => ["--card", id]),
    ...Object.entries(set).map(([name, value]) => ["--set", `${name}=${value}`]),
  ];
  return ["cardwright", ...start, ...flags.flat()].map(quoted).join(" ");
}
