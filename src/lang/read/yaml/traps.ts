// The ways in which YAML quietly turns a rule or a sentence into something else.
import { isScalar, type Scalar, type YAMLError, type YAMLMap, type YAMLSeq } from "yaml";
import { errorAt, type Place, type Problem, warningAt } from "../../problems.ts";

interface Trap {
  readonly offset: number;
  readonly message: string;
}

export const COLON_TRAP = '": " starts a map in YAML; in a rule write a comma instead, and put other text in quotes';
export const JOINED_TRAP =
  'YAML joins these lines into one; to keep them apart, write "|" after the key and start the rule on the next line';

/** The openings of rules that go on after a comma. */
const RULE_HEAD = /^(repeat|if|while|for each|during|as|after|before|instead of) |^(always|otherwise)$/;

function isPlain(node: unknown): node is Scalar {
  return isScalar(node) && node.type === "PLAIN" && node.value !== "";
}

export function commaInMap(map: YAMLMap): Trap | undefined {
  if (!map.flow) return undefined;
  for (const [index, pair] of map.items.entries()) {
    const before = map.items[index - 1]?.value;
    if (pair.value !== null || !isPlain(before)) continue;
    const whole = `${before.value}, ${isScalar(pair.key) ? pair.key.value : "..."}`;
    return { offset: before.range?.[1] ?? 0, message: `a comma ends a value inside { }; put it in quotes: "${whole}"` };
  }
  return undefined;
}

export function commaInList(list: YAMLSeq): Trap | undefined {
  const head = list.flow
    ? list.items.slice(0, -1).find((item) => isPlain(item) && RULE_HEAD.test(`${item.value}`))
    : undefined;
  if (!isPlain(head)) return undefined;
  const message = `a comma ends an item inside [ ], which cuts this rule off after "${head.value}"; put the whole rule in quotes`;
  return { offset: head.range?.[1] ?? 0, message };
}

/** A comment after a value is usually meant. It is suspect when it touches its "#", or leaves a brace open. */
export function commentTrap(
  text: string,
  end: number,
  value: string,
  place: (offset: number) => Place,
): Problem | undefined {
  const comment = /[ \t]*(#.*)/y;
  comment.lastIndex = end;
  const lost = comment.exec(text)?.[1];
  if (lost === undefined) return undefined;
  const at = place(comment.lastIndex - lost.length);
  const message = `"#" starts a comment in YAML, so "${lost.trim()}" is ignored; put the whole value in quotes`;
  if (value === "") return /^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})\b/i.test(lost) ? errorAt(at, message) : undefined;
  if (value.split("{").length > value.split("}").length) return errorAt(at, message);
  return /^#[^\s#]/.test(lost) && Number.isNaN(Number(value)) ? warningAt(at, message) : undefined;
}

/** The parser's complaint, in terms of what the author should change. */
export function explainYamlError(error: YAMLError, text: string): Trap {
  const [offset] = error.pos;
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  const line = text.slice(start).split("\n", 1)[0] ?? "";
  const rest = line.slice(offset - start);
  const say = (message: string, shift = 0): Trap => ({ offset: offset + shift, message });
  if (/^ *\t/.test(line)) return say("YAML is indented with spaces, and this line has a tab");
  if (/^ *\u00A0/.test(line)) return say("YAML is indented with plain spaces, and this line has a no-break space");
  if (/^[^:]*:\u00A0/.test(line)) return say('":" must be followed by a plain space, and this one is a no-break space');
  if (error.code === "DUPLICATE_KEY")
    return say(`"${rest.split(":", 1)[0]}" is given twice; put it all under the first`);
  if (error.code === "MULTIPLE_DOCS") return say('"---" starts a second document, and a file holds only one');
  if (error.code === "TAG_RESOLVE_FAILED") return say('"!" starts a tag in YAML; put the text in quotes');
  if (error.code === "BLOCK_AS_IMPLICIT_KEY") {
    const colon = rest.search(/:( |$)/);
    if (colon >= 0) return say(COLON_TRAP, colon);
    const next = text.indexOf("\n", offset) + 1;
    const indent = Math.max(0, text.slice(next).search(/\S/));
    return { offset: next + indent, message: "this line is indented under a key that already has a value" };
  }
  if (error.code === "MULTILINE_IMPLICIT_KEY" || /^Implicit map keys need/.test(error.message)) {
    return say(
      'expected "key: value" here; check the indentation and the space after ":", and start a rule of several lines with "|"',
    );
  }
  if (/^Missing closing ["']quote/.test(error.message)) {
    const opening = text.lastIndexOf(error.message.includes('"') ? '"' : "'", offset - 1);
    return { offset: Math.max(0, opening), message: "this quote is never closed" };
  }
  const unquoted = line.replace(/"[^"]*"/g, '""');
  if (/[{[].*[^\s:,[{] *\{|: +[{[][^:]*[}\]] *\w/.test(unquoted)) {
    return say("{ and [ start a map or a list in YAML; put text that holds them in quotes");
  }
  if (error.code === "BLOCK_IN_FLOW") return say(COLON_TRAP);
  return say(`this is not valid YAML: ${error.message.replace(/^./, (letter) => letter.toLowerCase())}`);
}
