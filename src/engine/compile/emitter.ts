// Writes one JavaScript function. Only numbers that the compiler made, and its own names, ever go into the text.
//
// A plain function keeps its variables in JavaScript's and uses its control flow. One that can pause jumps between
// labels, at which it can be entered again, and keeps in its frame `f` the variables that outlive a label. The
// emitters for the language's constructs use `hold`, `when`, `block` and `loop`, and need not know which they are writing.

import type { Place } from "../../lang/problems.ts";
import type { Local, Type } from "../../lang/rules/types.ts";
import { PC, RECORDING, SP } from "../state/memory.ts";
import { type Layout, missing, type RoutineInfo, type Slot } from "../state/program.ts";
import { plainVariable, type Variable, variableAt } from "./fields.ts";
import { jumpTo, labelAt, resumable } from "./labels.ts";
import type { Unit } from "./unit.ts";

export const sizeOf = (routine: number): string => `<size ${routine}>`;

/** Its offset is 0 until it is given room in the frame. */
interface Held extends Variable {
  readonly id: string;
  readonly type: Slot["type"];
  offset: number;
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
  private readonly held: Held[] = [];
  /** By the number in its placeholder: where a variable lies, which is known only once its steps have been emitted. */
  private readonly homes: (() => Variable)[] = [];
  private readonly counters: string[] = [];
  private readonly ids = new Set<string>();
  private names = 0;
  private temporaries = 0;
  private labels = 0;
  private readonly entries: number[] = [];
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
  temporary(value?: string): string {
    const name = `t${this.temporaries++}`;
    if (value !== undefined) this.line(`${name}=${value};`);
    return name;
  }

  /** A temporary that is 0 whenever the function is entered. */
  counter(): string {
    const name = this.temporary();
    this.counters.push(name);
    return name;
  }

  /** A statement that tells the recorder of something, in the compilations that do. */
  report(call: string): void {
    if (this.unit.reports) this.line(`if(M[${RECORDING}])${call};`);
  }

  /** Code that is cheap to repeat. */
  once(code: string): string {
    return /^\w+$/.test(code) ? code : this.temporary(code);
  }

  jumpName(): string {
    return `L${this.names++}`;
  }

  bind(local: Local, variable: Variable | string): void {
    this.variables.set(local, typeof variable === "string" ? plainVariable(variable) : variable);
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
    const name = this.temporary();
    const own = plainVariable(name);
    const home = (): Variable => (held.offset ? variableAt("f", held.offset, type) : own);
    const held: Held = { id: this.unique(id), type, offset: 0, ...(this.routine ? this.placeholder(home) : own) };
    this.held.push(held);
    this.line(held.set(value));
    return held;
  }

  private placeholder(home: () => Variable): Variable {
    const index = this.homes.push(home) - 1;
    return { get: `<get ${index}>`, set: (value) => `<set ${index}>${value}<end>` };
  }

  /** Emits steps that use a value, which `again` can work out from held variables should they pause. */
  using(value: string, again: string, emit: (value: string) => void): void {
    let code = value;
    const entries = this.entries.length;
    emit(this.routine ? this.placeholder(() => plainVariable(code)).get : value);
    if (this.entries.length !== entries) code = again;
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

  /** Places a label at which the function may be entered again. All that is held must then be in the frame. */
  enterAt(label: number): void {
    const routine = this.routine ?? missing(label);
    for (const held of this.held) held.offset ||= routine.size++;
    this.entries.push(label);
    this.line(labelAt(label));
  }

  /** Places such a label that a save can name. */
  resumeAt(label: number, at: Place, role: string): void {
    const routine = this.routine ?? missing(role);
    this.enterAt(label);
    const live = [...routine.inputs, ...this.held.map(({ id, type, offset }) => ({ id, type, offset }))];
    routine.labels.set(label, { id: this.unique(`${role} ${at.line}:${at.column}`), live });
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
    const [start, entries] = [this.lines.length, this.entries.length];
    this.scoped(emit);
    return { code: this.lines.splice(start).join("\n"), pauses: this.entries.length !== entries };
  }

  when(test: string, yes: () => void, no?: () => void): void {
    const [first, second] = [this.aside(yes), this.aside(() => no?.())];
    if (!first.pauses && !second.pauses) {
      this.line(`if(${test}){${first.code}}else{${second.code}}`);
      return;
    }
    const [otherwise, end] = [this.newLabel(), this.newLabel()];
    this.line(`if(!(${test}))${jumpTo(otherwise)}${first.code}`);
    this.line(`${no ? jumpTo(end) : ""}${labelAt(otherwise)}${second.code}${labelAt(end)}`);
  }

  /** The body is given a statement that leaves it. */
  block(body: (exit: string) => void, repeats: boolean = false): void {
    const name = this.jumpName();
    const exit = `break ${name};`;
    const { code, pauses } = this.aside(() => body(exit));
    if (pauses) {
      const [start, end] = [this.newLabel(), this.newLabel()];
      this.line(`${labelAt(start)}${code.replaceAll(exit, jumpTo(end))}${repeats ? jumpTo(start) : ""}${labelAt(end)}`);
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

  private resolve(code: string): string {
    const home = (index: string): Variable => (this.homes[Number(index)] ?? missing(index))();
    return code
      .replace(/<set (\d+)>(.*?)<end>/gs, (_, index, value) => home(index).set(value))
      .replace(/<get (\d+)>/g, (_, index) => this.resolve(home(index).get));
  }

  finish(name: string, parameters: string): string {
    const names = Array.from({ length: this.temporaries }, (_, index) => `t${index}`);
    const body = this.lines.join("\n");
    const start = this.counters.map((counter) => `${counter}=0;`).join("");
    const whole = this.routine
      ? resumable(this.resolve(body), this.entries)
      : `${this.usesBase ? `const base=M[${SP}];` : ""}${body}`;
    // Unlike `let`, `var` costs no bytecode, and V8 inlines by the size of that.
    this.unit.functions.push(`function ${name}(${parameters}){var ${["n", ...names]};${start}${whole}}`);
    return name;
  }
}
