import { existsSync, readdirSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/node/index.ts";
import { PAGES, readPage } from "./pages.testing.ts";

const proseOf = (page: string): string => readPage(page).replaceAll(/^```.*?^```$/gms, "");

/** The files, from the package's root, and the anchors that a page's links and pictures name. */
function linksIn(page: string): { file: string; anchor: string | undefined }[] {
  return [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, target]) => {
    const [path, anchor] = target.split("#");
    return { file: path === "" ? normalize(page) : join(dirname(page), path), anchor };
  });
}

/** As GitHub makes them from the headings. */
function anchorsIn(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("every link in %s leads to a file, and to a heading if it names one", (page) => {
  const broken = linksIn(page).filter(
    ({ file, anchor }) => !existsSync(packagePath(file)) || (anchor !== undefined && !anchorsIn(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("the README leads to every page, and some page shows every picture", () => {
  const missing = (folder: string, from: readonly string[]): string[] => {
    const linked = from.flatMap(linksIn).map(({ file }) => file);
    return readdirSync(packagePath(folder), { withFileTypes: true })
      .filter((entry) => entry.isFile() && !linked.includes(join(folder, entry.name)))
      .map(({ name }) => name);
  };
  expect([...missing("docs", ["README.md"]), ...missing("docs/images", PAGES)]).toEqual([]);
});
