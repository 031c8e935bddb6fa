// The numbers that `tune` can turn: params, the stats of cards and enemies, and the numbers in their rules.

import { OptionError } from "../../engine/index.ts";
import type { DefinitionDeclaration, Sources } from "../../lang/declarations.ts";
import { formatPlace, type Place, unknownName } from "../../lang/problems.ts";
import { UNLOCK_PREFIX } from "../../lang/profile/locks.ts";
import { readDeclarations } from "../../lang/read/read.ts";
import { effectsOf } from "../../lang/rules/effects.ts";
import type { Definition, Rules } from "../../lang/rules/rules.ts";
import { walk } from "../../lang/rules/walk.ts";

export interface Span {
  readonly name: string;
  readonly low: number;
  readonly high: number;
  /** How many decimals its values have. */
  readonly decimals: number;
}

export interface Knob extends Span {
  readonly value: number;
  readonly isParam: boolean;
  /** Where its number is written. A param that only a module sets has no such place. */
  readonly at: Place | undefined;
}

const NUMBER = /^-?\d+(?:\.\d+)?/;

/** Odd items are the line ends, so that joining them gives the text back. */
const linesOf = (text: string): string[] => text.split(/(\r\n|\r|\n)/);
const restOfLine = (text: string, { line, column }: Place): string =>
  linesOf(text)[2 * (line - 1)]?.slice(column - 1) ?? "";

function isWrittenAt({ files }: Sources, at: Place, value: number): boolean {
  const written = NUMBER.exec(restOfLine(Object.hasOwn(files, at.file) ? (files[at.file] ?? "") : "", at))?.[0];
  return written !== undefined && Number(written) === value;
}

/** A file's text with other numbers at some places. All else in it stays as it is. */
export function withNumbers(text: string, edits: readonly (readonly [Place, number])[]): string {
  const lines = linesOf(text);
  for (const [{ line, column }, value] of edits.toSorted(([a], [b]) => b.column - a.column)) {
    const old = lines[2 * (line - 1)] ?? "";
    lines[2 * (line - 1)] = old.slice(0, column - 1) + old.slice(column - 1).replace(NUMBER, `${value}`);
  }
  return lines.join("");
}

function paramPlace(sources: Sources, name: string, value: number): Place | undefined {
  const key = readDeclarations(sources).declarations?.params.find(({ id }) => id === name)?.at;
  const gap = key && /^[^:]*:\s*/.exec(restOfLine(sources.files[key.file] ?? "", key))?.[0].length;
  const at = key && gap ? { ...key, column: key.column + gap } : undefined;
  return at && isWrittenAt(sources, at, value) ? at : undefined;
}

function statPlace(sources: Sources, id: string, stat: string): Place | undefined {
  const row: DefinitionDeclaration | undefined = readDeclarations(sources).declarations?.definitions.find(
    (each) => each.id === id,
  );
  const [item] = row?.cells.find(({ heading }) => heading.text.toLowerCase() === stat.toLowerCase())?.items ?? [];
  return item && "lines" in item ? item.lines[0] : undefined;
}

/** In the order in which they are written. */
function numbersIn(sources: Sources, { routines }: Rules, definition: Definition): { at: Place; value: number }[] {
  const found = new Map<string, { at: Place; value: number }>();
  const read = (part: unknown): void =>
    walk(part, {
      step: (step) => step.do === "lasting" && step.standing.rule === "trigger" && readRoutine(step.standing.routine),
      expression(expression) {
        const { at } = expression;
        if (expression.op === "number" && isWrittenAt(sources, at, expression.value))
          found.set(formatPlace(at), { at, value: expression.value });
      },
    });
  const readRoutine = (id: string): void => read(routines.find((routine) => routine.id === id)?.body);
  read([effectsOf(definition), definition.standings]);
  for (const each of [...effectsOf(definition), ...definition.standings])
    if ("routine" in each) readRoutine(each.routine);
  return [...found.values()].sort((a, b) => a.at.line - b.at.line || a.at.column - b.at.column);
}

function refuse(message: string): never {
  throw new OptionError(message);
}

/** `name` is a param, `CARD.STAT`, or `CARD.effect`, with `.2` for its second number. */
export function findKnob(sources: Sources, rules: Rules, span: Span): Knob {
  const { name } = span;
  const [, id, part = "", ordinal] = /^(.+?)\.(effect|[^.]+)(?:(?<=effect)\.([1-9]\d*))?$/.exec(name) ?? [];
  if (id === undefined) {
    const params = Object.keys(rules.params).filter(
      (param) => !param.startsWith(UNLOCK_PREFIX) && !rules.about.options.some((option) => option.id === param),
    );
    const value = params.includes(name)
      ? (rules.params[name] ?? 0)
      : refuse(`${unknownName("param", name, params)} (the params are ${params.join(", ") || "none"})`);
    return { ...span, value, isParam: true, at: paramPlace(sources, name, value) };
  }
  const definition =
    rules.definitions.find((each) => each.id === id) ??
    refuse(
      unknownName(
        "card",
        id,
        rules.definitions.map((each) => each.id),
      ),
    );
  if (part === "effect") {
    const numbers = numbersIn(sources, rules, definition);
    const listed = numbers.map(({ value }, index) => `${id}.effect.${index + 1} is ${value}`).join(", ");
    const number = ordinal === undefined && numbers.length > 1 ? undefined : numbers[Number(ordinal ?? 1) - 1];
    return {
      ...span,
      isParam: false,
      ...(number ??
        refuse(listed ? `say which number of "${id}" to vary: ${listed}` : `the effect of "${id}" has no number`)),
    };
  }
  const stats = rules.stats.filter(({ kinds }) => kinds.includes(definition.kind)).map((stat) => stat.id);
  if (!stats.includes(part)) refuse(`"${id}" has an ${unknownName("stat", part, [...stats, "effect"])}`);
  const [value, at] = [definition.stats[part], statPlace(sources, id, part)];
  if (typeof value === "object") refuse(`the ${part} of "${id}" follows the param "${value.param}"; vary that`);
  if (value === undefined || !at || !isWrittenAt(sources, at, value))
    refuse(`the ${part} of "${id}" is not written as a plain number in the game's own files; write it there first`);
  return { ...span, value, isParam: false, at };
}
