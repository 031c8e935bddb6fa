// MTGO's .dek files and Cockatrice's .cod files.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { quoted, type Words } from "../words.ts";
import type { Entry, Listing, Section } from "./entries.types.ts";

function childrenOf(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name.toLowerCase() === name,
  );
}

function attribute({ attributes }: XmlElement, name: string): string | undefined {
  return Object.entries(attributes)
    .find(([key]) => key.toLowerCase() === name)?.[1]
    .trim();
}

function sectionOfZone(zone: XmlElement): Section {
  const name = attribute(zone, "name")?.toLowerCase();
  return name === "main" ? "main" : name === "side" ? "sideboard" : "setAside";
}

export function listXml(text: string, { say }: Words): Listing {
  const refuse = (message: string, line: number): Listing => ({
    entries: [],
    codes: [],
    problems: [{ severity: "error", message, line }],
  });
  // The parser allows nothing before a declaration.
  const xml = text.trimStart();
  const skipped = text.slice(0, text.length - xml.length).split("\n").length - 1;
  const breaks = [...xml.matchAll(/\n/g)].map(({ index }) => index);
  const lineOf = ({ start }: XmlElement): number => skipped + breaks.findLastIndex((index) => index < start) + 2;
  let root: XmlElement | null;
  try {
    root = parseXml(xml, { includeOffsets: true }).root;
  } catch (error) {
    if (error instanceof RangeError) return refuse(say.tooLong(), 1);
    if (!(error instanceof XmlError)) throw error;
    return refuse(say.brokenXml(quoted(error.message.replace(/ \(line \d+.*/s, ""))), skipped + error.line);
  }
  if (!root || !["deck", "cockatrice_deck"].includes(root.name.toLowerCase())) {
    return refuse(say.otherXml(quoted(root?.name ?? "")), root ? lineOf(root) : 1);
  }
  const entry = (card: XmlElement, count: string, section: Section): Entry => ({
    line: lineOf(card),
    name: attribute(card, "name") ?? "",
    written: /\sname\s*=\s*(["'])(.*?)\1/i.exec(xml.slice(card.start, card.end))?.[2],
    count: attribute(card, count) ?? "1",
    section,
  });
  const entries = [
    ...childrenOf(root, "cards").map((card) =>
      entry(card, "quantity", /^(true|1)$/i.test(attribute(card, "sideboard") ?? "") ? "sideboard" : "main"),
    ),
    ...childrenOf(root, "zone").flatMap((zone) =>
      childrenOf(zone, "card").map((card) => entry(card, "number", sectionOfZone(zone))),
    ),
  ];
  return { entries, codes: [], problems: [] };
}
