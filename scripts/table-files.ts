// Two files that the table's build adds: the licences of all that is in it, and the list of what to keep for offline play.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** They reach a player, though no script imports them. */
const UNIMPORTED = ["@fontsource/cinzel", "@fontsource/inter", "word-list", "an-array-of-spanish-words"];

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file === undefined ? "" : readFileSync(join(folder, file), "utf8").trim();
  return `${name} ${version} (${license})\n\n${text}\n`;
}

export const tableFiles: Plugin = {
  name: "table-files",
  writeBundle({ dir = "" }, bundle): void {
    const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    const imported = modules.flatMap(
      (id) => /^(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(id.replaceAll("\\", "/"))?.[1] ?? [],
    );
    const folders = new Set([...imported, ...UNIMPORTED.map((name) => join(ROOT, "node_modules", name))]);
    const notices = [noticeOf(ROOT), ...[...folders].map(noticeOf).sort()];
    writeFileSync(join(dir, "licences.txt"), notices.join(`\n${"-".repeat(72)}\n\n`));
    // Every browser that has service workers takes the woff2 of a font.
    const built = Object.keys(bundle).filter((path) => !/\.(woff|map)$|^service-worker\.js$/.test(path));
    const files = [...built, ...readdirSync(join(ROOT, "src/web/public")), "licences.txt"].sort();
    writeFileSync(join(dir, "table.json"), JSON.stringify({ files }));
  },
};
