// One function for each stat, value or param that has modifiers. It reads the number after those now in force.
import type { Stage } from "../../lang/rules/steps.ts";
import { LARGEST } from "../run/numbers.ts";
import { BONUS, CONTROLLER, FIRST, HOST, NEXT, ORIGIN, READING, STANDING } from "../state/memory.ts";
import type { Layout, StandingInfo } from "../state/program.ts";
import { addressAt } from "./emitter.ts";
import type { Unit } from "./unit.ts";

/** Up to this many rules of a channel are called by name, so that they can be inlined. More go through a table. */
const MOST_NAMED = 24;

const STAGES: Readonly<Record<Exclude<Stage, "swap">, string>> = {
  raise: "add+=amount",
  lower: "add-=amount",
  multiply: "factor=saturate(factor*amount)",
  cap: "cap=Math.min(cap,amount)",
  // Of several that set it, the newest wins.
  set: "base=amount",
};

export const modifiedName = (channel: number): string => `k${channel}`;

function stageOf({ stats }: Layout, { standing }: StandingInfo): string {
  if (standing.rule !== "modifier") return "";
  if (standing.stage !== "swap") return STAGES[standing.stage];
  const index = stats.find(standing.partner ?? "")?.index ?? 0;
  return `partner=partner===${index}?0:${index}`;
}

function emitDispatch(unit: Unit, channel: number, rules: readonly StandingInfo[]): string {
  const standing = addressAt("hook", STANDING);
  const branch = (key: number, test: string, stage: string): string =>
    `case ${key}:amount=${test}(hook,self,you,subject);if(amount===amount)${stage};break;`;
  if (rules.length <= MOST_NAMED) {
    const named = rules.map((rule) => branch(rule.index, `s${rule.index}`, stageOf(unit.layout, rule)));
    return `switch(${standing}){${named.join("")}}`;
  }
  const stages = [...new Set(rules.map((rule) => stageOf(unit.layout, rule)))];
  const table = unit.table(`stages ${channel}`, () => [
    0,
    ...unit.layout.standings.all.map((rule) => stages.indexOf(stageOf(unit.layout, rule))),
  ]);
  return `switch(${table}[${standing}]){${stages.map((stage, key) => branch(key, `tests[${standing}]`, stage)).join("")}}`;
}

/** A swap comes last: each stat reads as the other does after all its other stages. */
function emitSwaps({ stats }: Layout, rules: readonly StandingInfo[]): string {
  const partners = new Set(rules.map(({ standing }) => (standing.rule === "modifier" && standing.partner) || ""));
  return [...partners]
    .flatMap((id) => stats.find(id) ?? [])
    .map(({ index, stat, channel, offset }) => {
      const other = `${modifiedName(channel)}(subject,M[subject+${offset}],${stat.decimal},${stat.signed},false)`;
      return `if(swaps&&partner===${index}){value=${other};if(!decimal)value=whole(value)}else `;
    })
    .join("");
}

/** Returns the expression that lists the functions by channel. */
export function emitModifiers(unit: Unit): string {
  const byChannel = new Map<number, StandingInfo[]>();
  for (const rule of unit.layout.standings.all) {
    if (rule.standing.rule !== "modifier") continue;
    const rules = byChannel.get(rule.channel) ?? [];
    byChannel.set(rule.channel, rules);
    rules.push(rule);
  }
  // A bonus is only ever about its own host.
  const skipped = `M[hook+${READING}]||M[hook+${ORIGIN}]===${BONUS}&&M[hook+${HOST}]!==subject`;
  for (const [channel, rules] of byChannel) {
    unit.functions.push(`function ${modifiedName(channel)}(subject,base,decimal,signed,swaps){
let add=0,factor=1,cap=${LARGEST},partner=0,amount=0,value=0;
for(let hook=${addressAt(channel, FIRST)};hook;hook=${addressAt("hook", NEXT)}){
if(${skipped})continue;
const self=selfOf(hook);if(self<0)continue;
const you=youOf(hook,${addressAt("subject", CONTROLLER)});
M[hook+${READING}]=1;${emitDispatch(unit, channel, rules)}M[hook+${READING}]=0}
${emitSwaps(unit.layout, rules)}value=throughStages(base,add,factor,cap,decimal);
return signed?value:Math.max(0,value)}`);
  }
  return `new Map([${[...byChannel.keys()].map((channel) => `[${channel},${modifiedName(channel)}]`)}])`;
}
