import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension, Prec, Transaction } from "@codemirror/state";
import { EditorView, keymap, tooltips } from "@codemirror/view";
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { useSettings } from "../../settings/settings.tsx";
import { useProjectState } from "../context.ts";
import { assist } from "./assist.ts";
import { assistance, type Dialect } from "./dialect.ts";
import { type Glossary, glossaryOf } from "./glossary.ts";
import { useCodeWords } from "./words.ts";
import "./code.css";

interface EditorProps {
  readonly label: string;
  /** With "\n" for line ends. */
  readonly text: string;
  /** Undefined for plain text. Keep it the same object from one drawing to the next. */
  readonly dialect: Dialect | undefined;
  /** Undefined while they are being looked for: the old ones then move with the text. */
  readonly diagnostics: readonly Diagnostic[] | undefined;
  /** Read once. */
  readonly extensions: Extension;
  /** Each new object moves the cursor there, and takes the focus. */
  readonly cursor: { readonly anchor: number; readonly head?: number } | undefined;
  onChange(text: string): void;
}

const fromOutside = Annotation.define<boolean>();

export function useGlossary(): Glossary {
  return glossaryOf(useProjectState("game")?.rules, useSettings().language);
}

/** Replaces as little as it can, so that the cursor stays where it was. */
function showText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const most = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  view.dispatch({
    changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
    annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
  });
}

export function Editor({ label, text, dialect, diagnostics, extensions, cursor, onChange }: EditorProps): ReactNode {
  const [glossary, words] = [useGlossary(), useCodeWords()];
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const [settings] = useState(() => new Compartment());
  const changed = useEffectEvent(onChange);
  const create = useEffectEvent(
    (): EditorView =>
      new EditorView({
        doc: text,
        extensions: [
          assist,
          // Otherwise Tab leaves the editor, as it must for anyone without a mouse.
          Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }])),
          extensions,
          history(),
          keymap.of([...defaultKeymap, ...historyKeymap]),
          tooltips({ parent: document.body }),
          EditorView.darkTheme.of(true),
          EditorView.lineWrapping,
          settings.of([]),
          EditorView.updateListener.of(({ docChanged, transactions, state }) => {
            if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) changed(state.doc.toString());
          }),
        ],
      }),
  );

  useLayoutEffect(() => {
    const made = create();
    parent.current?.append(made.dom);
    view.current = made;
    return () => made.destroy();
  }, []);
  useLayoutEffect(() => {
    const configured = [
      dialect ? assistance.of({ dialect, glossary, words }) : [],
      EditorState.phrases.of(words.phrases),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    view.current?.dispatch({ effects: settings.reconfigure(configured) });
  }, [settings, dialect, glossary, words, label]);
  useLayoutEffect(() => {
    if (view.current) showText(view.current, text);
  }, [text]);
  useLayoutEffect(() => {
    if (view.current && diagnostics) view.current.dispatch(setDiagnostics(view.current.state, diagnostics));
  }, [diagnostics]);
  useLayoutEffect(() => {
    if (view.current === null || cursor === undefined) return;
    const within = (offset: number): number => Math.min(offset, view.current?.state.doc.length ?? 0);
    const [anchor, head] = [within(cursor.anchor), within(cursor.head ?? cursor.anchor)];
    const scroll = dialect?.type === "cell" ? [] : [EditorView.scrollIntoView(anchor, { y: "center" })];
    view.current.dispatch({ selection: { anchor, head }, effects: scroll });
    view.current.focus();
  }, [cursor, dialect?.type]);

  return <div className="st-editor" ref={parent} />;
}

/** A problem that starts at an offset covers the word there, or else one character. */
export function underline(
  text: string,
  offset: number,
  { severity, message }: Pick<Diagnostic, "severity" | "message">,
): Diagnostic {
  const from = Math.max(0, Math.min(offset, text.length));
  const word = /^([\p{L}\d_]+|[^\n]?)/u.exec(text.slice(from, from + 80))?.[0] ?? "";
  return { from, to: from + word.length, severity, message };
}
