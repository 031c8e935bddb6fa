import { type ReactNode, useEffect, useState } from "react";
import { isGameFile, isTextFile } from "../../../lang/read/file-types.ts";
import { GAME_FILE, moduleFile } from "../../../lang/read/source-text.ts";
import { type PanelProps, type Target, useProject, useProjectState, useStudio } from "../context.ts";
import { fetchLibrary } from "../project/data.ts";
import { Glyph } from "../ui/glyph.tsx";
import { NameDialog } from "../ui/name-dialog.tsx";
import { Callout, EmptyState, GlyphButton } from "../ui/pieces.tsx";
import { FileEditor } from "./file-editor.tsx";
import { useRulesWords } from "./words.ts";
import "./rules.css";

const depthOf = (path: string): number => (path === GAME_FILE ? 0 : path.split("/").length);

function NewFileDialog({ onCreate, onClose }: { onCreate(path: string): void; onClose(): void }): ReactNode {
  const [words, files] = [useRulesWords(), useProjectState("files")];
  const [name, setName] = useState("");
  const [fault, setFault] = useState<string>();
  function submit(): void {
    const path = /\.\w+$/.test(name.trim()) ? name.trim() : `${name.trim()}.yaml`;
    if (!isGameFile(path) || !isTextFile(path)) setFault(words.badName);
    // Many disks take two names that differ only in case for one.
    else if ([...files.keys()].some((other) => other.toLowerCase() === path.toLowerCase())) setFault(words.nameTaken);
    else onCreate(path);
  }
  return (
    <NameDialog
      title={words.newFile}
      label={words.fileName}
      action={words.create}
      value={name}
      placeholder="rules/shop.yaml"
      onChange={setName}
      onSubmit={submit}
      onClose={onClose}
    >
      {fault ? <Callout tone="error">{fault}</Callout> : <p className="st-muted">{words.fileAdvice}</p>}
    </NameDialog>
  );
}

export default function RulesPanel({ active }: PanelProps): ReactNode {
  const [words, project, studio] = [useRulesWords(), useProject(), useStudio()];
  const [files, problems, outline] = [
    useProjectState("files"),
    useProjectState("problems"),
    useProjectState("outline"),
  ];
  const [library, setLibrary] = useState<ReadonlyMap<string, string>>(new Map());
  const [path, setPath] = useState(GAME_FILE);
  const [handled, setHandled] = useState<Target>();
  const [target, setTarget] = useState<Target>();
  const [creating, setCreating] = useState(false);
  useEffect(() => {
    const take = (modules: Readonly<Record<string, string>>): void =>
      setLibrary(new Map(Object.entries(modules).map(([name, text]) => [moduleFile(name), text])));
    // If it cannot be fetched, the status bar says so.
    fetchLibrary().then(take, () => undefined);
  }, []);
  if (active && studio.target?.panel === "rules" && studio.target !== handled) {
    setHandled(studio.target);
    setTarget(studio.target);
    setPath(studio.target.file);
  }
  function choose(chosen: string): void {
    setTarget(undefined);
    setPath(chosen);
  }

  const own = [...files.keys()]
    .filter((each) => isTextFile(each) && !each.endsWith(".schema.json"))
    .sort((one, other) => depthOf(one) - depthOf(other) || one.localeCompare(other));
  const groups = [
    { title: words.game, paths: own },
    { title: words.library, paths: outline.modules.map(moduleFile).filter((each) => !files.has(each)) },
  ].filter(({ paths }) => paths.length > 0);
  const faulty = new Set(problems.filter(({ severity }) => severity === "error").map(({ file }) => file));
  const source = isTextFile(path) ? (project.text(path) ?? library.get(path)) : undefined;
  const readOnly = !files.has(path);

  return (
    <div className="st-rules">
      <nav className="st-files" aria-label={words.files}>
        {groups.map(({ title, paths }) => (
          <div key={title}>
            <h2>{title}</h2>
            {paths.map((each) => (
              <button
                key={each}
                type="button"
                aria-current={each === path}
                data-faulty={faulty.has(each)}
                onClick={() => choose(each)}
              >
                <Glyph name={faulty.has(each) ? "error" : "file"} />
                <span>{files.has(each) ? each : each.replace(/^library\//, "")}</span>
              </button>
            ))}
          </div>
        ))}
      </nav>
      <div className="st-toolbar">
        <strong>{path}</strong>
        <select
          className="st-input"
          aria-label={words.file}
          value={path}
          onChange={(event) => choose(event.target.value)}
        >
          {groups.map(({ title, paths }) => (
            <optgroup key={title} label={title}>
              {paths.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </optgroup>
          ))}
        </select>
        <span className="st-muted">{words.hint}</span>
        <GlyphButton glyph="plus" label={words.newFile} onClick={() => setCreating(true)} />
        {!readOnly && path !== GAME_FILE && (
          <GlyphButton
            glyph="trash"
            label={words.remove(path)}
            onClick={() => {
              project.change({ [path]: undefined });
              choose(GAME_FILE);
            }}
          />
        )}
      </div>
      <div className="st-file">
        {readOnly && source !== undefined && <Callout tone="info">{words.readOnly}</Callout>}
        {source === undefined ? (
          <EmptyState glyph="file" title={words.missing(path)} />
        ) : (
          <FileEditor key={`${path} ${readOnly}`} path={path} source={source} readOnly={readOnly} target={target} />
        )}
      </div>
      {creating && (
        <NewFileDialog
          onClose={() => setCreating(false)}
          onCreate={(created) => {
            project.write(created, "");
            setCreating(false);
            choose(created);
          }}
        />
      )}
    </div>
  );
}
