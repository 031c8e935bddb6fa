import { type ReactNode, useEffect, useState } from "react";
import { gameLink } from "../../address.ts";
import { type Past, type PastMatch, readPast, readReplay } from "../../keeping/matches.ts";
import { describeOptions } from "../../match/option-names.ts";
import { figureName, headline } from "../../match/summary.ts";
import { useWatch } from "../../replay/entrance.tsx";
import { useSettings } from "../../settings/settings.tsx";
import { useKit } from "../../table/kit.ts";
import { downloadSave } from "../../ui/download.ts";
import { ToolButton } from "../../ui/tool-button.tsx";
import { describeCause } from "../ending-details.tsx";

interface EntryProps {
  readonly match: PastMatch;
  readonly date: string;
  readonly hasReplay: boolean;
}

function Entry({ match, date, hasReplay }: EntryProps): ReactNode {
  const watch = useWatch();
  const { words, language } = useSettings();
  const kit = useKit();
  const { siteId, number } = kit;
  const { result, figures, seed, params, seating = [] } = match;
  const link = gameLink(siteId, { seed, params, players: seating.length });
  const story = [describeOptions(kit, params), describeCause(kit, match.cause)].filter(Boolean).join(" · ");
  return (
    <li data-result={result}>
      <div>
        <strong>{headline(words, match)}</strong>
        <span className="muted">{date}</span>
        {story && <p>{story}</p>}
        {seating.length > 1 && <p>{seating.map((occupant) => words.occupants[occupant]).join(" · ")}</p>}
        <p>{figures.map((figure) => `${figureName(words, language, figure)}: ${number(figure.value)}`).join(" · ")}</p>
      </div>
      <a className="button quiet" href={link} aria-label={`${words.sameSeed}: ${seed}`}>
        {seed}
      </a>
      {hasReplay && (
        <ToolButton
          glyph="play"
          label={words.watchReplay}
          onClick={() => watch(readReplay(match), Math.max(seating.indexOf("person"), 0))}
        />
      )}
    </li>
  );
}

export function History(): ReactNode {
  const { words, language } = useSettings();
  const { rules } = useKit();
  const game = rules.about.id;
  const [past, setPast] = useState<Past | "failed">();
  useEffect(() => {
    readPast(game).then(setPast, () => setPast("failed"));
  }, [game]);
  if (past === undefined) return null;
  if (past === "failed") return <p>{words.storageFailed}</p>;

  const { matches, replays, damaged } = past;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  // Where several people played, a win is nobody's to count.
  const own = matches.filter(({ winners }) => winners === undefined);
  const wins = own.filter(({ result }) => result === "won").length;
  return (
    <>
      {matches.length === 0 && <p>{words.emptyHistory}</p>}
      {own.length > 0 && <p>{words.record(wins, own.length)}</p>}
      <ul className="history">
        {matches.map((match) => (
          <Entry
            key={match.endedAt}
            match={match}
            date={dates.format(match.endedAt)}
            hasReplay={replays.includes(match.endedAt)}
          />
        ))}
      </ul>
      {damaged.length > 0 && <h3>{words.damagedSaves}</h3>}
      <ul className="history">
        {damaged.map(({ foundAt, save }) => (
          <li key={foundAt}>
            {dates.format(foundAt)}
            <button type="button" className="button" onClick={() => downloadSave(game, save)}>
              {words.download}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
