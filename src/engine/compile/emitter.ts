// Writes one JavaScript function. Only numbers that the compiler made, and its own names, ever go into the text.
//
// A plain function keeps its variables in JavaScript's and uses its control flow. One that can pause keeps them in its
// frame `f`, and is one `switch` on `pc`, so that it can be entered again at any label. The emitters for the language's
// constructs use `hold`, `when`, `block` and `loop`, and need not know which they are writing.
import type { Place } from "../../lang/problems.ts";
import type { Local, Type } from "../../lang/rules/types.ts";
import { PC, SP } from "../state/memory.ts";
import { type Layout, missing, type RoutineInfo, type Site, type Slot } from "../state/program.ts";
import type { Reason } from "../view.types.ts";
import type { Pausing } from "./pausing.ts";

/** What the functions of one game share. */
export class Unit {
  readonly sites: Site[] = [];
  readonly reasons: Reason[] = [];
  readonly tables: Float64Array[] = [];
  readonly functions: string[] = [];
  readonly layout: Layout;
  readonly pausing: Pausing;
  /** Its code reports each entity that it reads, which play cannot afford. Its layout and labels are the same. */
  readonly watched: boolean;
  /** Present if its code reports each routine and step, for a playtest: the places of the steps, by their numbers. */
  traced: Place[] | undefined;
  private readonly tableNames = new Map<string, string>();

  constructor(layout: Layout, pausing: Pausing, watched: boolean) {
    this.watched = watched;
    this.layout = layout;
    this.pausing = pausing;
  }

  site(site: Site): number {
    return this.sites.push(site) - 1;
  }

  /** From 1, so that 0 can mean no objection. */
  reason(reason: Reason): number {
    return this.reasons.push(reason);
  }

  table(key: string, make: () => readonly number[]): string {
    const name = this.tableNames.get(key) ?? `T${this.tables.push(Float64Array.from(make())) - 1}`;
    this.tableNames.set(key, name);
    return name;
  }
}

export interface Variable {
  readonly get: string;
  /** What to assign to. */
  readonly set: string;
}

const jump = (label: number): string => `{pc=${label};continue next}`;

export const sizeOf = (routine: number): string => `<size ${routine}>`;

/** A field that holds an address or an index. */
export const addressAt = (base: string | number, offset: number): string => `(M[${base}+${offset}]|0)`;

export function variableAt(base: string, offset: number, type: Slot["type"]): Variable {
  const set = `M[${base}+${offset}]`;
  return { set, get: type.is === "number" ? set : addressAt(base, offset) };
}

export class Emitter {
  readonly unit: Unit;
  readonly layout: Layout;
  /** Whether this function reports the entities that it reads. */
  watched: boolean;
  private readonly lines: string[] = [];
  private readonly variables = new Map<Local, Variable>();
  /** Present if this function can pause. */
  private readonly routine: RoutineInfo | undefined;
  private readonly held: (Slot & Variable)[] = [];
  private readonly ids = new Set<string>();
  private names = 0;
  private temporaries = 0;
  private labels = 0;
  private usesBase = false;

  constructor(unit: Unit, pausable?: RoutineInfo) {
    this.unit = unit;
    this.layout = unit.layout;
    this.routine = pausable;
    this.watched = unit.watched;
  }

  line(code: string): void {
    this.lines.push(code);
  }

  /** A JavaScript variable, which does not outlive a pause. */
  temporary(value: string): string {
    const name = `t${this.temporaries++}`;
    this.line(`${name}=${value};`);
    return name;
  }

  /** Code that is cheap to repeat. */
  once(code: string): string {
    return /^\w+$/.test(code) ? code : this.temporary(code);
  }

  jumpName(): string {
    return `L${this.names++}`;
  }

  bind(local: Local, variable: Variable | string): void {
    this.variables.set(local, typeof variable === "string" ? { get: variable, set: variable } : variable);
  }

  /** Binds the parameters of a plain function, and returns their list. */
  parameters(locals: readonly Local[]): string {
    for (const [index, local] of locals.entries()) this.bind(local, `a${index}`);
    return locals.map((_, index) => `a${index}`).join(",");
  }

  variable(local: Local): Variable {
    return this.variables.get(local) ?? missing(local.id);
  }

  private unique(wanted: string): string {
    let id = wanted;
    while (this.ids.has(id)) id += "'";
    this.ids.add(id);
    return id;
  }

  /** Claims room in the frame until the end of the enclosing `scoped`, and returns its offset. */
  claim(id: string, type: Slot["type"], size: number): number {
    const routine = this.routine ?? missing(id);
    const offset = routine.size;
    routine.size += size;
    this.held.push({ id: this.unique(id), type, offset, ...variableAt("f", offset, type) });
    return offset;
  }

  /** A variable that outlives a pause. A list must be the topmost one. */
  hold(id: string, type: Type, value: string): Variable {
    if (this.routine) {
      const variable = variableAt("f", this.claim(id, type, 1), type);
      this.line(`${variable.set}=${value};`);
      return variable;
    }
    const name = this.temporary(value);
    this.held.push({ id, type, offset: 0, get: name, set: name });
    return { get: name, set: name };
  }

  /** A variable of the engine's own, named for its step. */
  holdFor(at: Place, role: string, type: Type, value: string): Variable {
    return this.hold(`(${role} ${at.line}:${at.column})`, type, value);
  }

  /** Drops from the stack all but the lists that variables hold. */
  release(): void {
    const list = this.held.findLast(({ type }) => type.is === "list")?.get;
    this.usesBase ||= !list && !this.routine;
    this.line(`M[${SP}]=${list ? `${list}+1+M[${list}]` : this.routine ? `f+${sizeOf(this.routine.index)}` : "base"};`);
  }

  scoped(emit: () => void): void {
    const depth = this.held.length;
    emit();
    if (this.held.splice(depth).some(({ type }) => type.is === "list")) this.release();
  }

  newLabel(): number {
    return ++this.labels;
  }

  /** Places a label that a save can name. */
  resumeAt(label: number, at: Place, role: string): void {
    const routine = this.routine ?? missing(role);
    const live = [...routine.inputs, ...this.held.map(({ id, type, offset }) => ({ id, type, offset }))];
    routine.labels.set(label, { id: this.unique(`${role} ${at.line}:${at.column}`), live });
    this.line(`case ${label}:`);
  }

  aimAt(label: number): string {
    return `M[f+${PC}]=${label};`;
  }

  /** Calls something that pushes frames, and goes on here when they are done, now or after a pause. */
  pausingCall(at: Place, call: string, role: string = "call"): void {
    const label = this.newLabel();
    this.line(`${this.aimAt(label)}if(${call})return 1;`);
    this.resumeAt(label, at, `after ${role}`);
    this.release();
  }

  /** Emits some steps aside. They can keep JavaScript's own control flow unless they have a label to resume at. */
  private aside(emit: () => void): { code: string; pauses: boolean } {
    const [start, labelled] = [this.lines.length, this.routine?.labels.size];
    this.scoped(emit);
    return { code: this.lines.splice(start).join("\n"), pauses: this.routine?.labels.size !== labelled };
  }

  when(test: string, yes: () => void, no?: () => void): void {
    const [first, second] = [this.aside(yes), this.aside(() => no?.())];
    if (!first.pauses && !second.pauses) {
      this.line(`if(${test}){${first.code}}else{${second.code}}`);
      return;
    }
    const [otherwise, end] = [this.newLabel(), this.newLabel()];
    this.line(`if(!(${test}))${jump(otherwise)}${first.code}`);
    this.line(`${no ? jump(end) : ""}case ${otherwise}:${second.code}case ${end}:`);
  }

  /** The body is given a statement that leaves it. */
  block(body: (exit: string) => void, repeats: boolean = false): void {
    const name = this.jumpName();
    const exit = `break ${name};`;
    const { code, pauses } = this.aside(() => body(exit));
    if (pauses) {
      const [start, end] = [this.newLabel(), this.newLabel()];
      this.line(`case ${start}:${code.replaceAll(exit, jump(end))}${repeats ? jump(start) : ""}case ${end}:`);
    } else this.line(`${name}:${repeats ? "for(;;)" : ""}{${code}}`);
    // An exit may jump past the release of a list.
    if (code.includes(`M[${SP}]=`)) this.release();
  }

  loop(body: (exit: string) => void): void {
    this.block(body, true);
  }

  /** A statement that ends a routine's steps. */
  get done(): string {
    this.usesBase ||= !this.routine;
    return this.routine ? "return leave(f);" : `{M[${SP}]=base;return 0}`;
  }

  finish(name: string, parameters: string): string {
    const temporaries = Array.from({ length: this.temporaries }, (_, index) => `let t${index}=0;`).join("");
    const body = this.lines.join("\n");
    const whole = this.routine
      ? `let pc=${addressAt("f", PC)};next:for(;;)switch(pc){\ncase 0:${body}\ndefault:return leave(f)}`
      : `${this.usesBase ? `const base=M[${SP}];` : ""}${body}`;
    this.unit.functions.push(`function ${name}(${parameters}){${temporaries}${whole}}`);
    return name;
  }
}
