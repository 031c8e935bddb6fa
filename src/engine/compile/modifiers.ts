// One function for each stat, value or param that has modifiers. It reads the number after those now in force.

import type { Expression } from "../../lang/rules/expressions.ts";
import type { Stage } from "../../lang/rules/steps.ts";
import {
  BONUS,
  CONTROLLER,
  FIRST,
  HOOKS,
  HOST,
  LARGEST,
  NEXT,
  ORIGIN,
  READING,
  SIBLING,
  STANDING,
  ZONE,
} from "../state/memory.ts";
import type { Layout, StandingInfo } from "../state/program.ts";
import { MOST_NAMED, rulesByChannel } from "./channels.ts";
import { hasExpression } from "./contains.ts";
import { addressAt } from "./fields.ts";
import type { Unit } from "./unit.ts";

/** Modifiers that read each other's results cost the factorial of their number, so one is passed over only this often. */
const MOST_REREADS = 100_000;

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

/** Whether reading it may come back to a modifier. */
function readsModifiers({ rules, channels }: Layout, { standing }: StandingInfo): boolean {
  const followed = new Set<string>();
  function isModified(each: Expression): boolean {
    if (each.op === "stat") return channels.has(`stat ${each.stat}`);
    if (each.op === "matches") return channels.has(`stat ${each.category.id}`);
    if (each.op === "param") return channels.has(`param ${each.param}`);
    if (each.op !== "value") return ["full", "can", "canPay"].includes(each.op);
    if (followed.has(each.value)) return false;
    followed.add(each.value);
    const value = rules.values.find(({ id }) => id === each.value);
    return channels.has(`value ${each.value}`) || hasExpression(value, isModified);
  }
  return channels.has(`stat ${standing.keyword}`) || hasExpression(standing, isModified);
}

/** Works out one hook's amount, and applies it. */
function emitBranch({ layout }: Unit, test: string, stage: string, guarded: boolean): string {
  const self = layout.copying ? "self=selfOf(hook);if(self<0)break;" : `self=${addressAt("hook", HOST)};`;
  const you = `youOf(hook,${addressAt("subject", CONTROLLER)})`;
  const reading = (value: number): string => (guarded ? `M[hook+${READING}]=${value};` : "");
  const reread = guarded ? `if(++M[hook+${READING}]>${MOST_REREADS})tangle();` : "";
  return `if(M[hook+${READING}]){${reread}break}${self}${reading(1)}amount=${test}(hook,self,${you},subject);${reading(0)}if(amount===amount)${stage};break;`;
}

function emitDispatch(unit: Unit, rules: readonly StandingInfo[]): string {
  const { layout } = unit;
  const standing = addressAt("hook", STANDING);
  // A bonus is only ever about its own host.
  const others = `M[hook+${HOST}]!==subject`;
  if (rules.length <= MOST_NAMED) {
    const named = rules.map((rule) => {
      const branch = emitBranch(unit, `s${rule.index}`, stageOf(layout, rule), readsModifiers(layout, rule));
      return `case ${rule.index}:${rule.bonus ? `if(${others})break;` : ""}${branch}`;
    });
    return `switch(${standing}){${named.join("")}}`;
  }
  const stages = [...new Set(rules.map((rule) => stageOf(layout, rule)))];
  const table = unit.table(`stages ${stages}`, () => [
    0,
    ...layout.standings.all.map((rule) => stages.indexOf(stageOf(layout, rule))),
  ]);
  const branches = stages.map((stage, key) => `case ${key}:${emitBranch(unit, `tests[${standing}]`, stage, true)}`);
  return `if(M[hook+${ORIGIN}]!==${BONUS}||!(${others}))switch(${table}[${standing}]){${branches.join("")}}`;
}

/** Where the order does not matter, it passes over other entities' bonuses by looking among the subject's own hooks. */
function emitWalk(unit: Unit, channel: number, rules: readonly StandingInfo[]): string {
  const loop = (first: string, next: number, body: string): string =>
    `for(let hook=${first};hook;hook=${addressAt("hook", next)}){${body}}`;
  const dispatch = (some: readonly StandingInfo[]): string => emitDispatch(unit, some);
  if (!unit.layout.unordered.has(channel)) return loop(addressAt(channel, FIRST), NEXT, dispatch(rules));
  const isBonus = `M[hook+${ORIGIN}]===${BONUS}`;
  const [shared, own] = [rules.filter(({ bonus }) => !bonus), rules.filter(({ bonus }) => bonus)];
  return `${shared.length > 0 ? loop(addressAt(channel, FIRST), NEXT, `if(${isBonus})break;${dispatch(shared)}`) : ""}
${loop(addressAt("subject", HOOKS), SIBLING, `if(M[hook+${ZONE}]===${channel}&&${isBonus}){${dispatch(own)}}`)}`;
}

/** A swap comes last: each stat reads as the other does after all its other stages. */
function emitSwaps({ stats }: Layout, rules: readonly StandingInfo[]): string {
  const partners = new Set(rules.map(({ standing }) => (standing.rule === "modifier" && standing.partner) || ""));
  return [...partners]
    .flatMap((id) => stats.find(id) ?? [])
    .map(({ index, stat, channel, offset }) => {
      const other = `${modifiedName(channel)}(subject,num(subject+${offset}),${stat.decimal},${stat.signed},false)`;
      return `if(swaps&&partner===${index}){value=${other};if(!decimal)value=whole(value)}else `;
    })
    .join("");
}

/** Returns the expression that lists the functions by channel. */
export function emitModifiers(unit: Unit): string {
  const byChannel = rulesByChannel(unit.layout, "modifier");
  for (const [channel, rules] of byChannel) {
    unit.functions.push(`function ${modifiedName(channel)}(subject,base,decimal,signed,swaps){
let add=0,factor=1,cap=${LARGEST},partner=0,amount=0,value=0,self=0;
${emitWalk(unit, channel, rules)}
${emitSwaps(unit.layout, rules)}if(factor===1&&cap===${LARGEST}&&((value=base+add)|0)===value)value|=0;
else value=throughStages(base,add,factor,cap,decimal);
return signed?value:Math.max(0,value)}`);
  }
  return `new Map([${[...byChannel.keys()].map((channel) => `[${channel},${modifiedName(channel)}]`)}])`;
}
