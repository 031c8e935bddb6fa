import { unzipSync } from "fflate";
import { type ReactNode, useState } from "react";
import { usedMedia } from "../../../lang/media.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { appIcon, listingOf } from "../../../publish/app.ts";
import { assembleSite, fitsItch, type Site, zipSite } from "../../../publish/site.ts";
import { wordListsOf } from "../../../publish/word-lists.ts";
import { messageOf } from "../../message-of.ts";
import { useSettings } from "../../settings/settings.tsx";
import { download } from "../../ui/download.ts";
import { themeVariables } from "../../ui/theme.ts";
import { inLanguage } from "../../words/languages.ts";
import { useProject, useProjectState, useStudio } from "../context.ts";
import { fetchBytes } from "../project/data.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { StaleNotice, WithGame } from "../ui/game-scope.tsx";
import { Button, Callout, Page, Section } from "../ui/pieces.tsx";
import { usePublishWords } from "./words.ts";
import "./publish.css";

type Outcome = { readonly site: Site; readonly name: string; readonly bytes: number } | { readonly error: string };

async function pack(game: CheckedGame, read: (path: string) => Uint8Array | undefined): Promise<Outcome> {
  const table = new Map(Object.entries(unzipSync(await fetchBytes("table.zip"))));
  const lists = wordListsOf(game.rules).map(async (list) => [list, await fetchBytes(`../words/${list}.txt`)] as const);
  const site = assembleSite({ game, table, wordLists: new Map(await Promise.all(lists)), read });
  const [name, zip] = [`${game.rules.about.id}-site.zip`, zipSite(site.files)];
  download(name, zip, "application/zip");
  return { site, name, bytes: zip.length };
}

function Report({ outcome }: { readonly outcome: Outcome }): ReactNode {
  const words = usePublishWords();
  const { language } = useSettings();
  if ("error" in outcome) return <Callout tone="error">{words.failed(outcome.error)}</Callout>;
  const { site, name, bytes } = outcome;
  const size = (bytes / 1e6).toLocaleString(language, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
  return (
    <>
      <Callout tone="good">{words.done(name, site.files.size, size)}</Callout>
      {site.missing.length > 0 && <Callout tone="warning">{`${words.missing} ${site.missing.join(", ")}`}</Callout>}
      {!fitsItch(site.files) && <Callout tone="warning">{words.tooLarge}</Callout>}
    </>
  );
}

function Steps({ title, steps }: { readonly title: string; readonly steps: readonly string[] }): ReactNode {
  return (
    <Section title={title}>
      <ol className="st-publish-steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </Section>
  );
}

function Publish({ game }: { readonly game: CheckedGame }): ReactNode {
  const [words, { language }, project, { open }] = [usePublishWords(), useSettings(), useProject(), useStudio()];
  const hasError = useProjectState("problems").some(({ severity }) => severity === "error");
  const [outcome, setOutcome] = useState<Outcome | "working">();
  const { about } = game.rules;
  const icon = appIcon(listingOf(about.id, about, () => game.icons));
  const figures = [
    [words.rules, Object.keys(game.sources.files).length],
    [words.icons, Object.keys(game.icons).length],
    [words.media, usedMedia(game.rules).length],
    [words.languages, about.languages.join(", ")],
  ] as const;

  async function publish(): Promise<void> {
    if (hasError || outcome === "working") return;
    setOutcome("working");
    // The last keystroke may not have been checked yet.
    await project.settled();
    const { game: latest = game, problems } = project.state;
    if (problems.some(({ severity }) => severity === "error")) setOutcome(undefined);
    else setOutcome(await pack(latest, (path) => project.bytes(path)).catch((error) => ({ error: messageOf(error) })));
  }

  return (
    <Page title={words.title} about={words.about}>
      <StaleNotice />
      <div className="st-publish-card" style={themeVariables(about.table.theme)}>
        <img src={`data:image/svg+xml,${encodeURIComponent(icon)}`} alt="" />
        <div>
          <h3>{inLanguage(about.name, language)}</h3>
          <p>{inLanguage(about.tagline, language)}</p>
        </div>
        <Button tone="primary" glyph="download" disabled={hasError} aria-busy={outcome === "working"} onClick={publish}>
          {outcome === "working" ? words.working : words.download}
        </Button>
      </div>
      {typeof outcome === "object" && <Report outcome={outcome} />}
      {Object.keys(about.credits).length === 0 && (
        <Callout tone="info">
          <p>{words.noCredits}</p>
          <Button onClick={() => open({ file: GAME_FILE, line: 1, column: 1 })}>{words.addCredits}</Button>
        </Callout>
      )}
      <Section title={words.holds} about={words.promise}>
        <dl className="st-publish-figures">
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt className="st-muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p className="st-muted">{words.readable}</p>
      </Section>
      <div className="st-columns">
        <Steps title={words.itch} steps={words.itchSteps} />
        <Steps title={words.host} steps={words.hostSteps} />
      </div>
    </Page>
  );
}

export default function PublishPanel(): ReactNode {
  return <WithGame>{(game) => <Publish game={game} />}</WithGame>;
}
