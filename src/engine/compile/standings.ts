// The part of a standing rule that takes no step: whether it applies, and by how much.
import type { Expression } from "../../lang/rules/expressions.ts";
import type { EventPattern, Standing, StandingOf } from "../../lang/rules/steps.ts";
import { BOOLEAN, kindsOf, type Local } from "../../lang/rules/types.ts";
import { EVENT_ACTOR, EVENT_SLOTS, EVENT_SOURCE } from "../run/event-frames.ts";
import { CAPTURES, HOLDER, HOST, ROW, TYPE, ZONE } from "../state/memory.ts";
import type { StandingInfo } from "../state/program.ts";
import { Emitter } from "./emitter.ts";
import { emit } from "./expressions.ts";
import { addressAt, variableAt } from "./fields.ts";
import { isOfKind } from "./kinds.ts";
import { emitStat } from "./stats.ts";
import type { Unit } from "./unit.ts";
import { emitEach, openValue } from "./walks.ts";

export function testsOf({ filters, by, where }: EventPattern): Expression[] {
  return [...Object.values(filters), ...(by ? [by] : []), ...(where ? [where] : [])];
}

/** Tests one subject against a selector, and walks no more of it than it must. */
function emitCovers(e: Emitter, subjects: Expression, subject: string): string {
  if (subjects.type.is !== "list") return `(${emit(e, subjects)}===${subject})`;
  if (subjects.op === "contents") {
    const local: Local = { id: "subject", name: "subject", type: subjects.type.of };
    e.bind(local, subject);
    return emit(e, {
      op: "within",
      subject: { ...subjects, op: "local", local, type: local.type },
      list: subjects,
      type: BOOLEAN,
      at: subjects.at,
    });
  }
  if (subjects.op === "value" && subjects.args.every(({ type }) => type.is !== "list")) {
    const { selector, bind } = openValue(e, subjects);
    bind();
    return emitCovers(e, selector, subject);
  }
  const found = e.temporary("0");
  if (subjects.op === "list") {
    for (const item of subjects.items) {
      e.line(`if(!${found}){`);
      e.line(`${found}=+${emitCovers(e, item, subject)}}`);
    }
  } else if (subjects.op === "gather") {
    const zone = e.temporary(addressAt(subject, ZONE));
    e.line(`if(M[${zone}+${TYPE}]===${e.layout.zones.get(subjects.zone).index}){`);
    e.line(`${found}=+${emitCovers(e, subjects.holders, e.temporary(addressAt(zone, HOLDER)))}}`);
  } else if (subjects.op === "filter") {
    e.line(`if(${emitCovers(e, subjects.list, subject)}){`);
    e.bind(subjects.item, subject);
    e.line(`${found}=+${emit(e, subjects.test)}}`);
  } else emitEach(e, subjects, (item, leave) => e.line(`if(${item}===${subject}){${found}=1;${leave}}`));
  return found;
}

function emitModifier(e: Emitter, { target, when, item, amount }: StandingOf<"modifier">): void {
  const slots =
    target.on === "value" ? e.layout.rules.values.find(({ id }) => id === target.value)?.inputs.slice(1) : [];
  if (target.subjects) e.line(`if(!${emitCovers(e, target.subjects, "about")})return NaN;`);
  else if (!slots?.length) e.line("if(about&&about!==you)return NaN;");
  if (when) e.line(`if(!${emit(e, when)})return NaN;`);
  e.bind(item, "about");
  e.line(`return ${emit(e, amount)};`);
}

function emitTest(e: Emitter, standing: Standing): void {
  const bindAll = (locals: readonly Local[], base: string, offset: number): void => {
    for (const [index, local] of locals.entries()) e.bind(local, variableAt(base, offset + index, local.type));
  };
  const requireAll = (tests: readonly Expression[]): void => {
    for (const test of tests) e.line(`if(!${emit(e, test)})return 0;`);
    e.line("return 1;");
  };
  bindAll(standing.captures, "hook", CAPTURES);
  bindAll([standing.host], "hook", HOST);
  switch (standing.rule) {
    case "trigger":
      bindAll([standing.pattern.source], "about", EVENT_SOURCE);
      bindAll([standing.pattern.actor], "about", EVENT_ACTOR);
      bindAll(standing.pattern.slots, "about", EVENT_SLOTS);
      requireAll(testsOf(standing.pattern));
      break;
    case "modifier":
      emitModifier(e, standing);
      break;
    case "forbid":
      bindAll(standing.picks, `${ROW}`, 1);
      e.bind(standing.actor, "about");
      requireAll(standing.where ? [standing.where] : []);
      break;
    case "copy": {
      e.bind(standing.host, "self");
      const other = e.once(emit(e, standing.of));
      e.line(`return ${isOfKind(e, other, "entity", kindsOf(standing.self.type))}?${other}:0;`);
      break;
    }
  }
}

export function emitStanding(unit: Unit, { standing, index }: StandingInfo): string {
  const e = new Emitter(unit);
  // That a hidden rule was asked, and declined, must not show.
  e.watched = false;
  e.bind(standing.self, "self");
  e.bind(standing.you, "you");
  const absent = standing.rule === "modifier" ? "NaN" : "0";
  if (standing.keyword)
    e.line(`if(!(${emitStat(e, standing.keyword, "self", standing.self.type)}>0))return ${absent};`);
  emitTest(e, standing);
  return e.finish(`s${index}`, "hook,self,you,about");
}
