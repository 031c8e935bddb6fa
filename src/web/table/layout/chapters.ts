import type { View } from "../../../engine/view.types.ts";
import type { Theme } from "../../../lang/table/schema.ts";
import type { Kit } from "../kit.ts";

interface Chapter {
  readonly scope: string;
  readonly count: number;
  readonly name: string | undefined;
  readonly theme: Theme | undefined;
}

/** The chapter under way, of the first scope that has any. After the last they begin again. */
export function chapterOf({ rules, wording }: Kit, view: View): Chapter | undefined {
  const [scope = "", { chapters = [] } = {}] =
    Object.entries(rules.about.table.scopes ?? {}).find(([, layout]) => layout.chapters?.length) ?? [];
  const count = Math.max(view.scopes[scope]?.count ?? 0, 1);
  const chapter = chapters[(count - 1) % chapters.length];
  if (chapter === undefined) return undefined;
  const name = typeof chapter.name === "object" ? wording.text(chapter.name) : chapter.name;
  return { scope, count, name, theme: chapter.theme };
}
