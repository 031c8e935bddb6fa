import { type ReactNode, useState } from "react";
import type { CompiledGame } from "../../engine/api.types.ts";
import { drawPiles } from "../../lab/odds/game-deck.ts";
import { onlineLink, readAddress } from "../address.ts";
import type { KeptMatch } from "../keeping/use-kept-match.ts";
import { widgetOf } from "../match/option-names.ts";
import { dailyDeal } from "../match/seeds.ts";
import { DeckSimulator } from "../odds/entrance.tsx";
import { Records, UnlockCard } from "../profile/unlocks.tsx";
import { WatchFileButton } from "../replay/entrance.tsx";
import { LanguageSwitch } from "../settings/controls.tsx";
import { useWords } from "../settings/settings.tsx";
import { useKit } from "../table/kit.ts";
import { useKeys } from "../ui/use-keys.ts";
import { Crest } from "./crest.tsx";
import type { OpenDialog } from "./dialogs/game-dialog.tsx";
import { SetupPanel } from "./setup-panel.tsx";

interface TitleProps {
  readonly game: CompiledGame;
  readonly kept: KeptMatch;
  readonly hasGallery: boolean;
  readonly inStudio: boolean | undefined;
  readonly online: boolean | undefined;
  readonly openDialog: OpenDialog;
}

export function Title({ game, kept, hasGallery, inStudio, online, openDialog }: TitleProps): ReactNode {
  const words = useWords();
  const { siteId, rules, wording } = useKit();
  const [seed, setSeed] = useState(readAddress().seed ?? "");
  const [simulating, setSimulating] = useState(false);
  const underWay = kept.sitting !== undefined && kept.sitting.match.outcome === undefined;
  const startNew = (): void => kept.start(kept.setup, seed.trim() || undefined);
  // A stray click or key must never throw away a match.
  const enter = underWay ? () => kept.show("table") : startNew;
  const enterButton = (
    <button type="button" className="title-start" onClick={enter}>
      <span className="button primary">{underWay ? words.continue : words.play}</span>
    </button>
  );
  const choosesFirst = !underWay && rules.about.options.some((option) => widgetOf(rules, option) !== "switch");
  const { progress, locked } = kept.profile;
  const { records } = rules.about.profile;
  // The ladder tells of its own next rung.
  const nextUnlock = locked.find(({ choices }) => choices.length === 0);
  const dialogs = ["rules", ...(records.length > 0 ? (["progress"] as const) : []), "history", "settings"] as const;

  function startDaily(): void {
    const { seed: daily, params } = dailyDeal(rules.about, kept.setup.params, new Date());
    kept.start({ ...kept.setup, params }, daily);
  }

  useKeys((event) => {
    if (simulating || event.target !== document.body || (event.key !== " " && event.key !== "Enter")) return;
    event.preventDefault();
    enter();
  });

  return (
    <main className="title">
      <Crest caption={wording.text(rules.about.tagline)} />
      {!choosesFirst && enterButton}
      {online ? (
        <div className="title-links">
          <a className="button" href={onlineLink(siteId)}>
            {words.playOnline}
          </a>
        </div>
      ) : (
        !choosesFirst && <p className="muted title-hint">{words.startHint}</p>
      )}
      <SetupPanel setup={kept.setup} locked={locked} headed={underWay} onChange={kept.changeSetup}>
        {choosesFirst && enterButton}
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
          {!choosesFirst && (
            <button type="submit" className="button">
              {words.newMatch}
            </button>
          )}
          <button type="button" className="button" onClick={startDaily}>
            {words.daily}
          </button>
        </form>
      </SetupPanel>
      {(nextUnlock || Object.keys(progress.records).length > 0) && (
        <div className="title-progress">
          {Object.keys(progress.records).length > 0 && <Records records={records} progress={progress} />}
          {nextUnlock && <UnlockCard unlock={nextUnlock} progress={progress} />}
        </div>
      )}
      <div className="button-row title-links">
        {dialogs.map((dialog) => (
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
