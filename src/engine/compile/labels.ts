// The body of a function that can be entered at any of its labels, which all stand at its top level.
import { PC } from "../state/memory.ts";
import { addressAt } from "./fields.ts";

export const labelAt = (label: number): string => `<label ${label}>`;
export const jumpTo = (label: number): string => `<jump ${label}>`;

const LABEL = /<label (\d+)>/g;
const JUMP = /<jump (\d+)>/g;
const MARK = /<(label|jump) (\d+)>/g;

/** Blocks inside one another use up the parser's stack. */
const MOST_NESTED = 150;

const dispatchTo = (label: string): string => `{pc=${label};continue next}`;

/** Each label ends a block that began at the top, so that a jump forward is a `break`. Only one back takes the `switch`. */
function asBlocks(body: string, labels: readonly string[], entries: readonly number[]): string {
  const passed = new Set<string>();
  const targets = new Set(entries.map(String));
  const steps = body.replace(MARK, (_, mark, label) => {
    if (mark === "label") passed.add(label);
    else if (passed.has(label)) targets.add(label);
    return mark === "label" ? "}" : passed.has(label) ? dispatchTo(label) : `break J${label};`;
  });
  const blocks = labels.map((label) => `J${label}:{`).reverse();
  const cases = [...targets].map((label) => `case ${label}:break J${label};`);
  return `{${blocks.join("")}if(pc)switch(pc){${cases.join("")}}\n${steps}\nreturn leave(f)}`;
}

function asCases(body: string): string {
  const steps = body.replace(LABEL, "case $1:").replace(JUMP, (_, label) => dispatchTo(label));
  return `switch(pc){\ncase 0:${steps}\ndefault:return leave(f)}`;
}

/** `entries` are the labels at which its frame may rest. */
export function resumable(body: string, entries: readonly number[]): string {
  const labels = [...body.matchAll(LABEL)].map(([, label = ""]) => label);
  const steps = labels.length > MOST_NESTED ? asCases(body) : asBlocks(body, labels, entries);
  return `let pc=${addressAt("f", PC)};next:for(;;)${steps}`;
}
