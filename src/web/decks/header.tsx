import type { ReactNode } from "react";
import { useSettings } from "../settings/settings.tsx";
import { ToolButton } from "../ui/tool-button.tsx";
import { LANGUAGES } from "../words/languages.ts";
import type { Drafting } from "./use-draft.ts";
import { useWorkshop } from "./workshop.ts";

interface HeaderProps {
  readonly heading: string;
  readonly drafting: Drafting;
  readonly children: ReactNode;
  onBack(): void;
}

function focus(heading: HTMLElement | null): void {
  heading?.focus();
}

export function Header({ heading, drafting, children, onBack }: HeaderProps): ReactNode {
  const { words } = useWorkshop();
  const settings = useSettings();
  return (
    <div className="deck-header">
      <ToolButton glyph="back" label={words.back} onClick={onBack} />
      <h1 ref={focus} tabIndex={-1}>
        {heading}
      </h1>
      {children}
      <ToolButton glyph="undo" label={words.undo} aria-disabled={drafting.past.length === 0} onClick={drafting.undo} />
      <ToolButton
        glyph="redo"
        label={words.redo}
        aria-disabled={drafting.future.length === 0}
        onClick={drafting.redo}
      />
      <select
        aria-label={settings.words.language}
        value={settings.language}
        onChange={({ target }) => settings.change({ language: target.value })}
      >
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} aria-label={name}>
            {code.toUpperCase()}
          </option>
        ))}
      </select>
    </div>
  );
}
