import { type ReactNode, useState } from "react";
import type { CompiledGame } from "../../engine/api.types.ts";
import { drawPiles } from "../../lab/odds/game-deck.ts";
import { readAddress } from "../address.ts";
import { useWords } from "../keeping/settings.tsx";
import type { KeptMatch } from "../keeping/use-kept-match.ts";
import { dailySeed } from "../match/seeds.ts";
import { DeckSimulator } from "../odds/lazy.tsx";
import { WatchFileButton } from "../replay/entrance.tsx";
import type { OpenDialog } from "../table/dialogs/game-dialog.tsx";
import { useKit } from "../table/kit.ts";
import { Illustration } from "../ui/icon.tsx";
import { LanguageSwitch } from "../ui/switch.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { SetupPanel } from "./setup-panel.tsx";

interface TitleProps {
  readonly game: CompiledGame;
  readonly kept: KeptMatch;
  readonly hasGallery: boolean;
  readonly inStudio: boolean | undefined;
  readonly openDialog: OpenDialog;
}

export function Title({ game, kept, hasGallery, inStudio, openDialog }: TitleProps): ReactNode {
  const words = useWords();
  const { siteId, name, rules, wording, layout } = useKit();
  const [seed, setSeed] = useState(readAddress().seed ?? "");
  const [simulating, setSimulating] = useState(false);
  const underWay = kept.sitting !== undefined && kept.sitting.match.outcome === undefined;
  const startNew = (): void => kept.start(kept.setup, seed.trim() || undefined);
  // A stray click or key must never throw away a match.
  const enter = underWay ? () => kept.show("table") : startNew;

  useKeys((event) => {
    if (simulating || event.target !== document.body || (event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    enter();
  });

  return (
    <main className="title">
      <div className="title-crest">
        <Illustration name={layout.theme.emblem} />
        <h1 className="logotype">{name}</h1>
        <p className="tagline">{wording.text(rules.about.tagline)}</p>
      </div>
      <button type="button" className="title-start" onClick={enter}>
        <span className="button primary">{underWay ? words.continue : words.play}</span>
      </button>
      <p className="muted title-hint">{words.startHint}</p>
      <SetupPanel setup={kept.setup} headed={underWay} onChange={kept.changeSetup}>
        <form
          className="button-row"
          onSubmit={(event) => {
            event.preventDefault();
            startNew();
          }}
        >
          <label className="field">
            {words.seed}
            <input
              value={seed}
              placeholder={words.seedPlaceholder}
              autoCapitalize="none"
              spellCheck={false}
              onChange={(event) => setSeed(event.target.value)}
            />
          </label>
          <button type="submit" className="button">
            {words.newMatch}
          </button>
          <button type="button" className="button" onClick={() => kept.start(kept.setup, dailySeed(new Date()))}>
            {words.daily}
          </button>
        </form>
      </SetupPanel>
      <div className="button-row title-links">
        {(["rules", "history", "settings"] as const).map((dialog) => (
          <button key={dialog} type="button" className="button quiet" onClick={() => openDialog(dialog)}>
            {words[dialog]}
          </button>
        ))}
        <WatchFileButton />
        {drawPiles(rules).length > 0 && (
          <button type="button" className="button quiet" onClick={() => setSimulating(true)}>
            {words.simulator}
          </button>
        )}
        {inStudio && (
          <a className="button quiet" href={`studio/?copy=${encodeURIComponent(siteId)}`}>
            {words.editCopy}
          </a>
        )}
        {hasGallery && (
          <a className="button quiet" href="./">
            {words.allGames}
          </a>
        )}
      </div>
      <LanguageSwitch />
      {simulating && (
        <DeckSimulator source={{ game, params: kept.setup.params }} onClose={() => setSimulating(false)} />
      )}
    </main>
  );
}
