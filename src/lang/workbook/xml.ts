// Programs differ in the namespace prefixes that they write, so names are compared without them.
import { XmlElement } from "@rgrove/parse-xml";

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

export function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && local(child.name) === name,
  );
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(parent, name)[0];
}

/** The `item` elements of the one `list` element. */
export function listIn(parent: XmlElement | undefined, list: string, item: string): XmlElement[] {
  return childrenOf(childOf(parent, list), item);
}

export function prefixedAttribute({ attributes }: XmlElement, name: string): string | undefined {
  return Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];
}

export function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A string that may be in runs of bold and italics. Its phonetic guides are left out. */
export function richText(string: XmlElement | undefined): string {
  const parts = [string, ...childrenOf(string, "r")].flatMap((run) => childrenOf(run, "t"));
  return unescaped(parts.map(({ text }) => text).join(""));
}
