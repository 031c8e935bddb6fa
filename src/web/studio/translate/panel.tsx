import { type ReactNode, useEffect, useRef, useState } from "react";
import { tidy } from "../../../lang/edit/sheet.ts";
import { setInYaml } from "../../../lang/edit/yaml-text.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { messageOf } from "../../message-of.ts";
import { useSettings } from "../../settings/settings.tsx";
import { capitalized, LANGUAGES } from "../../words/languages.ts";
import { type PanelProps, useProject, useProjectState } from "../context.ts";
import { Glyph } from "../ui/glyph.tsx";
import { Button, Callout, EmptyState, Page, Section } from "../ui/pieces.tsx";
import { findMissing, type Missing } from "./missing.ts";
import { useTranslateWords } from "./words.ts";
import "./translate.css";

const PAGE = 50;

function useLanguageName(): (code: string) => string {
  const names = new Intl.DisplayNames(useSettings().language, { type: "language" });
  return (code) => {
    try {
      return names.of(code) ?? code;
    } catch {
      return code;
    }
  };
}

interface ListProps {
  readonly code: string;
  readonly missing: readonly Missing[];
  onWrite(entry: Missing, text: string): void;
}

function List({ code, missing, onWrite }: ListProps): ReactNode {
  const [words, name] = [useTranslateWords(), useLanguageName()(code)];
  const [count, setCount] = useState(PAGE);
  const [done, setDone] = useState<ReadonlySet<Missing>>(new Set());
  const own = missing.filter(({ write }) => write !== undefined);
  const others = missing.filter(({ write }) => write === undefined).map(({ at }) => at.file);
  return (
    <Section title={capitalized(name)} about={words.left(own.length - done.size)}>
      <ul className="st-missing">
        {own.slice(0, count).map((entry) => (
          <li key={JSON.stringify(entry.at)} data-done={done.has(entry)}>
            <div>
              <p>{entry.given}</p>
              <small>
                {entry.at.file} › {entry.label}
              </small>
            </div>
            <textarea
              className="st-input"
              lang={code}
              rows={Math.min(8, entry.given.split("\n").length)}
              aria-label={words.into(entry.label, name)}
              onChange={({ target }) => {
                const text = tidy(target.value);
                onWrite(entry, text);
                setDone(new Set(text === "" ? [...done].filter((each) => each !== entry) : [...done, entry]));
              }}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.shiftKey || entry.given.includes("\n")) return;
                event.preventDefault();
                event.currentTarget.closest("li")?.nextElementSibling?.querySelector("textarea")?.focus();
              }}
            />
            <Glyph name="check" />
          </li>
        ))}
      </ul>
      {own.length > count && <Button onClick={() => setCount(count + PAGE)}>{words.more}</Button>}
      {others.length > 0 && (
        <p className="st-muted">{words.elsewhere(others.length, [...new Set(others)].join(", "))}</p>
      )}
    </Section>
  );
}

function Translations(): ReactNode {
  const [words, { language }, project, nameOf] = [useTranslateWords(), useSettings(), useProject(), useLanguageName()];
  const [{ languages }, problems] = [useProjectState("outline"), useProjectState("problems")];
  const [found, setFound] = useState<readonly Missing[] | string>();
  const writing = useRef(false);
  // The list holds still while it is filled in, and is made again when anything else changes a file.
  useEffect(() => {
    let [serial, files] = [0, project.state.files];
    const look = async (): Promise<void> => {
      const own = ++serial;
      setFound(undefined);
      const answer = await findMissing(project).catch(messageOf);
      if (own === serial) setFound(answer);
    };
    look();
    return project.subscribe(() => {
      if (files !== project.state.files && !writing.current) look();
      files = project.state.files;
    });
  }, [project]);

  function write(entry: Missing, text: string): void {
    writing.current = true;
    entry.write?.(text);
    writing.current = false;
  }
  function addLanguage(code: string): void {
    const edited = setInYaml(project.text(GAME_FILE) ?? "", ["languages"], [...languages, code]);
    if (edited !== undefined) project.write(GAME_FILE, edited);
  }

  const actions = Object.keys(LANGUAGES)
    .filter((code) => !languages.includes(code))
    .map((code) => (
      <Button key={code} glyph="plus" onClick={() => addLanguage(code)}>
        {words.addLanguage(nameOf(code))}
      </Button>
    ));
  const missing = typeof found === "object" ? found : undefined;
  const hasError = problems.some(({ severity }) => severity === "error");
  return (
    <Page title={words.title} about={words.about} actions={actions}>
      {found === undefined && <output className="st-empty st-muted">{words.looking}</output>}
      {typeof found === "string" && <Callout tone="error">{found}</Callout>}
      {missing?.length === 0 && hasError && <Callout tone="warning">{words.fixFirst}</Callout>}
      {missing?.length === 0 && !hasError && (
        <EmptyState
          glyph="check"
          title={words.complete}
          about={words.completeAbout(new Intl.ListFormat(language).format(languages.map(nameOf)))}
        />
      )}
      {[...new Set(missing?.map((entry) => entry.language))].map((code) => (
        <List
          key={code}
          code={code}
          missing={missing?.filter((entry) => entry.language === code) ?? []}
          onWrite={write}
        />
      ))}
    </Page>
  );
}

export default function TranslatePanel({ active }: PanelProps): ReactNode {
  return active && <Translations />;
}
