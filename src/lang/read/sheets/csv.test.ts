import { describe, expect, it } from "vitest";
import { decodeText } from "../decode.ts";
import { declarationsOf, gameWith, messages, startsOf } from "../read.testing.ts";

const sheet = (csv: string, yaml = "") => gameWith(yaml, { "cards.csv": csv });

/** Each card as one flat record. */
function cards(csv: string, yaml = "") {
  return declarationsOf(sheet(csv, yaml)).definitions.map(({ id, look, effect, cells }) => ({
    id,
    name: look.name.en?.one,
    effect: effect?.text,
    ...Object.fromEntries(cells.map(({ heading, items }) => [heading.text.toLowerCase(), items[0]?.text])),
  }));
}

describe("a sheet as people save it", () => {
  it.each([
    ["commas", 'id,name,copies,effect\njab,Jab,2,"repeat 2, hit; win"'],
    ["semicolons", 'id;name;copies;effect\njab;Jab;2;"repeat 2, hit; win"\n'],
    ["tabs", "id\tname\tcopies\teffect\njab\tJab\t2\trepeat 2, hit; win"],
    ["a sep= line", "sep=:\nid:name:copies:effect\njab:Jab:2:repeat 2, hit; win"],
    ["a mark and old Mac line ends", '\uFEFFid,name,copies,effect\rjab,Jab,2,"repeat 2, hit; win"\r'],
    ["titles", 'My cards; v2, final\nName,Ana\n\nid,name,copies,effect\njab,Jab,2,"repeat 2, hit; win"'],
    ["empty rows and columns", ',,,,,\n,id,name,,copies,effect,\n,,,,,\n,jab,Jab,,2,"repeat 2, hit; win",\n\n'],
    ["spaces and capitals", ' ID , Name , COPIES , Effect \n jab , Jab , 2 , "repeat 2, hit; win" '],
    ["other headings and no id", 'Title,Qty,Effect\nJab,2,"repeat 2, hit; win"'],
    ["a short row", 'name,count,effect,notes,art\nJab,2,"repeat 2, hit; win"'],
    ["remarks and a repeated header", 'name,copies,effect\n# Attacks\nname,copies,effect\nJab,2,"repeat 2, hit; win"'],
  ])("%s", (_, csv) => {
    expect(cards(csv)).toEqual([{ id: "jab", name: "Jab", copies: "2", effect: "repeat 2, hit; win" }]);
  });

  it("maps a game's own headings", () => {
    const yaml = "sheets: [{ file: cards.csv, columns: { Nombre: name, Maná: cost } }]";
    expect(cards("NOMBRE,maná\nJab,3", yaml)).toEqual([{ id: "jab", name: "Jab", cost: "3" }]);
  });

  it("drops terminal codes from a name", () => {
    expect(cards("id,name\na,\x1b[32mJab\x1b[0m\x07")).toEqual([{ id: "a", name: "Jab" }]);
  });

  it("makes ids from names", () => {
    expect(cards("name\nDragón’s  Lair!\nÆther-Bolt\n火球").map(({ id }) => id)).toEqual([
      "dragons_lair",
      "aether_bolt",
      "火球",
    ]);
  });

  it("reads decimal commas, guarded cells and real dates in notes", () => {
    expect(cards("name;odds;bonus;edited\nJab;-１,5;'+2;2024-03-04")).toEqual([
      { id: "jab", name: "Jab", odds: "-1.5", bonus: "+2", edited: "2024-03-04" },
    ]);
  });

  it("gathers translations and splits tags", () => {
    const [card] = declarationsOf(
      sheet('Name,Name (ES),tags\nJab,Toque,"a, b;c ｄ."', "languages: [en, es]"),
    ).definitions;
    expect(card?.look.name).toEqual({ en: { one: "Jab" }, es: { one: "Toque" } });
    expect(card?.tags.map((tag) => `${tag.text} ${startsOf(tag)}`)).toEqual(["a 2:12", "b 2:15", "c 2:17", "d 2:19"]);
  });

  it("knows where each line of a cell starts, and where the next row does", () => {
    const [first, second] = declarationsOf(sheet('name,effect\r\nA," if x\r\n  win"\r\nB,lose')).definitions;
    expect([first?.effect?.text, startsOf(first?.effect), startsOf(second?.effect)]).toEqual([
      "if x\n  win",
      ["2:5", "3:1"],
      ["4:3"],
    ]);
  });
});

describe("a sheet that cannot be read for sure", () => {
  it.each([
    ["name,effect\nA,repeat 2, win", '2:3 error: "," cuts this effect off after "repeat 2"'],
    ["name,effect,notes\nA,repeat 2, win", '2:3 error: "," cuts this effect off after "repeat 2"'],
    ["name;effect;notes\nA;hit; win", '2:3 error: ";" cuts this effect off after "hit"'],
    ["name,effect\nA,repeat 2,win", "2:12 error: this row has more cells than the header has columns (2)"],
    ["name,effect,notes\nB,win,\nA,hit,win,", "3:11 error: this row has more cells than the header has columns (3)"],
    ["name,cost,effect\nA;1;win", '2:1 error: the header separates its cells with ",", and this row does not'],
    ['name,effect\nA,"win\nB,"lose"', "2:3 error: this quote is not closed at the end of its cell"],
    ["name,cost\nJab,1\njab!,2", '3:1 error: two cards have the id "jab": this one on line 3, and the one on line 2'],
    ["name,cost\n,1", "2:2 error: this card has no id, and no name to make one from"],
    ["name,cost,Cost\nA,1,2\nB,1,2", '1:11 error: "cost" and "Cost" are the same column'],
    ["name,cost\nA,#REF!", `2:3 error: the spreadsheet's formula for "cost" failed with #REF!`],
    ["name,size\nA,2-Jan", '2:3 error: "2-Jan" is a date'],
    ["name,size\nA,0/1\nB,03/04/2025", '3:3 error: "03/04/2025" is a date'],
    ["name;cost\nA;1,000", '2:3 error: "1,000" could be thousands or a decimal; write 1000, or 1.0000 for the decimal'],
    ["name,,cost\nA,x,1", "2:3 warning: this column has no heading, so it is not read"],
    ["name,cost,effect\nAttacks,,", '2:1 warning: this row holds only "Attacks", and is read as a card'],
    ["name,cost,effect\nA,1,win\nTotal,1,", "3:1 warning: this looks like a row of totals, so it is not read"],
    ["name,cost", "1:1 warning: this sheet has a header, but no cards"],
    ["name,cost\nA\0,1", "2:2 error: there is an invisible NUL character here"],
    ["Jab,1\nHook,2", "1:1 error: this sheet has no header"],
    ["", "1:1 error: this sheet is empty"],
    ["PK\x03\x04", "1:1 error: this is not a text file"],
  ])("%j", (csv, expected) => {
    expect(messages(sheet(csv))).toEqual([expect.stringContaining(`cards.csv:${expected}`)]);
  });
});

describe("decodeText", () => {
  const text = "Intuición “€”";
  const wide = Buffer.from(text, "utf16le");
  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16, high byte first", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["UTF-16 with no mark", wide],
    ["Windows-1252", Buffer.from("Intuici\xF3n \x93\x80\x94", "latin1")],
  ])("%s", (_, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });
});
