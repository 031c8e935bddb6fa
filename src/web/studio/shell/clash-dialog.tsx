import { diff3Merge } from "node-diff3";
import { type ReactNode, useMemo } from "react";
import { isTextFile } from "../../../lang/read/file-types.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { useProject, useProjectState } from "../context.ts";
import { textOf } from "../project/encoding.ts";
import type { Changes, Clash, Files } from "../project/project.types.ts";
import { Button } from "../ui/pieces.tsx";
import { useShellWords } from "./words.ts";

const MOST_LINES = 12;

const linesOf = (bytes: Uint8Array | undefined): string[] => (bytes ? textOf(bytes).split(/\r\n?|\n/) : []);

/** Undefined if both changed the same lines. */
function combined({ path, base, theirs }: Clash, mine: Uint8Array | undefined): string | undefined {
  if (!isTextFile(path) || !base || !theirs || !mine) return undefined;
  const regions = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs));
  const lines = regions.map(({ ok, conflict }) => {
    if (conflict === undefined) return ok;
    const { a, o, b } = conflict;
    if (o.length === 0) return [...b, ...a];
    // Changes to neighbouring rows touch, but do not clash.
    const byRow = o.map((line, row) => (a[row] === line ? b[row] : b[row] === line ? a[row] : undefined));
    return a.length === o.length && b.length === o.length ? byRow : undefined;
  });
  const flat = lines.flat();
  return flat.includes(undefined) ? undefined : flat.join(textOf(theirs).includes("\r\n") ? "\r\n" : "\n");
}

function sparePath(path: string, files: Files): string {
  for (let number = 2; ; number++) {
    const spare = `clashes/${path.replaceAll("/", "-").replace(/(\.\w+)$/, `-${number}$1`)}`;
    if (!files.has(spare)) return spare;
  }
}

interface VersionProps {
  readonly title: string;
  readonly path: string;
  readonly bytes: Uint8Array | undefined;
  readonly other: Uint8Array | undefined;
}

function Version({ title, path, bytes, other }: VersionProps): ReactNode {
  const words = useShellWords();
  const describe = (own: Uint8Array): string => {
    if (!isTextFile(path)) return words.bytes(own.length);
    const shared = new Set(linesOf(other));
    const lines = linesOf(own).filter((line) => !shared.has(line));
    const more = lines.length > MOST_LINES ? [words.more(lines.length - MOST_LINES)] : [];
    return [...lines.slice(0, MOST_LINES), ...more].join("\n") || words.noLines;
  };
  return (
    <section>
      <h3>{title}</h3>
      <pre>{bytes === undefined ? words.deleted : describe(bytes)}</pre>
    </section>
  );
}

export function ClashDialog({ clash, onClose }: { readonly clash: Clash; onClose(): void }): ReactNode {
  const [words, project, files] = [useShellWords(), useProject(), useProjectState("files")];
  const { path, theirs } = clash;
  const [mine, spare] = [files.get(path), sparePath(path, files)];
  const merged = useMemo(() => combined(clash, mine), [clash, mine]);
  const offersBoth = merged === undefined && mine !== undefined && theirs !== undefined;

  function choose(changes: Changes): void {
    // By way of the other version, so that Undo can reach both.
    project.change({ [path]: theirs });
    project.change(changes);
    project.keeper.settle(path);
  }

  return (
    <Dialog title={words.clashTitle(path)} wide onClose={onClose}>
      <p>{words.clashAbout}</p>
      <div className="st-versions">
        <Version title={words.onlyMine} path={path} bytes={mine} other={theirs} />
        <Version title={words.onlyTheirs} path={path} bytes={theirs} other={mine} />
      </div>
      <div className="st-row">
        {merged !== undefined && (
          <Button tone="primary" onClick={() => choose({ [path]: merged })}>
            {words.merge}
          </Button>
        )}
        {offersBoth && (
          <Button tone="primary" onClick={() => choose({ [path]: mine, [spare]: theirs })}>
            {words.keepBoth}
          </Button>
        )}
        <Button onClick={() => choose({ [path]: mine })}>{words.keepMine}</Button>
        <Button onClick={() => choose({})}>{words.keepTheirs}</Button>
      </div>
      {offersBoth && <p className="st-muted">{words.keepBothAbout(spare)}</p>}
    </Dialog>
  );
}
