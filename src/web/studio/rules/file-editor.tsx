import { lintGutter } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { type ReactNode, useId, useMemo } from "react";
import { LINE_END, lineEndOf } from "../../../lang/edit/sheet.ts";
import type { Place, Problem } from "../../../lang/problems.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { readYaml } from "../../../lang/read/yaml/yaml.ts";
import type { Dialect } from "../code/dialect.ts";
import { Editor, underline } from "../code/editor.tsx";
import { useProject, useProjectState } from "../context.ts";

interface FileEditorProps {
  readonly path: string;
  readonly source: string;
  readonly readOnly: boolean;
  readonly target: Place | undefined;
}

const MOST_UNDERLINED = 500;
/** A pause this long in typing starts a new step of undo. */
const BURST_MS = 2000;

function offsetFinder(text: string): (place: Place) => number {
  const starts = [0, ...[...text.matchAll(/\n/g)].map((end) => end.index + 1)];
  return ({ line, column }) =>
    Math.min((starts[line - 1] ?? text.length) + column - 1, (starts[line] ?? text.length + 1) - 1);
}

function dialectOf(path: string, isSheet: boolean): Dialect | undefined {
  if (!/\.ya?ml$/i.test(path)) return undefined;
  return /^(tests|bots)\//.test(path) ? { type: "yaml" } : { type: "yaml", under: isSheet ? ["cards"] : [] };
}

/** Loading a game does not read its scenarios, so their YAML is looked at here. */
function syntaxProblems(path: string, text: string): Problem[] {
  const problems: Problem[] = [];
  if (/^tests\/.*\.ya?ml$/i.test(path)) readYaml(path, text, problems);
  return problems;
}

let burst = { number: 0, at: 0 };

export function FileEditor({ path, source, readOnly, target }: FileEditorProps): ReactNode {
  const [project, id] = [useProject(), useId()];
  const [problems, checking] = [useProjectState("problems"), useProjectState("checking")];
  const isSheet = useProjectState("outline").sheets.some(({ file }) => file === path);
  const text = useMemo(() => source.replace(LINE_END, "\n"), [source]);
  const holdsOnlyCards = isSheet && path !== GAME_FILE && !/^cards\s*:/m.test(text);
  const dialect = useMemo(() => dialectOf(path, holdsOnlyCards), [path, holdsOnlyCards]);
  const diagnostics = useMemo(() => {
    if (checking) return undefined;
    const own = [...problems.filter(({ file }) => file === path), ...syntaxProblems(path, text)];
    const offsetOf = offsetFinder(text);
    return own.slice(0, MOST_UNDERLINED).map((problem) => underline(text, offsetOf(problem), problem));
  }, [problems, checking, path, text]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: typing must not send the cursor back to the target
  const cursor = useMemo(() => target && { anchor: offsetFinder(text)(target) }, [target]);

  function write(edited: string): void {
    const now = performance.now();
    burst = { number: burst.number + (now - burst.at > BURST_MS ? 1 : 0), at: now };
    project.write(path, edited.replaceAll("\n", lineEndOf(source)), `${id} ${burst.number}`);
  }

  return (
    <Editor
      label={path}
      text={text}
      dialect={dialect}
      diagnostics={diagnostics}
      cursor={cursor}
      onChange={write}
      extensions={[
        lintGutter(),
        lineNumbers(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        highlightSelectionMatches(),
        search({ top: true }),
        keymap.of(searchKeymap),
        EditorState.readOnly.of(readOnly),
      ]}
    />
  );
}
