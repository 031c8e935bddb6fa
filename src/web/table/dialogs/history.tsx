import { type ReactNode, useEffect, useState } from "react";
import { gameLink } from "../../address.ts";
import { downloadSave } from "../../keeping/download.ts";
import { useSettings } from "../../keeping/settings.tsx";
import { type Past, readPast } from "../../keeping/storage.ts";
import { inLanguage } from "../../words/languages.ts";
import { useKit } from "../kit.ts";

export function History(): ReactNode {
  const { words, language } = useSettings();
  const { rules, siteId } = useKit();
  const game = rules.about.id;
  const [past, setPast] = useState<Past | "failed">();
  useEffect(() => {
    readPast(game).then(setPast, () => setPast("failed"));
  }, [game]);
  if (past === undefined) return null;
  if (past === "failed") return <p>{words.storageFailed}</p>;

  const { matches, damaged } = past;
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const wins = matches.filter(({ result }) => result === "won").length;
  return (
    <>
      <p>{matches.length === 0 ? words.emptyHistory : words.record(wins, matches.length)}</p>
      <ul className="history">
        {matches.map(({ endedAt, result, figures, seed }) => (
          <li key={endedAt} data-result={result}>
            <div>
              <strong>{words.results[result]}</strong>
              <span className="muted">{dates.format(endedAt)}</span>
              <p>{figures.map(({ label, value }) => `${inLanguage(label, language)}: ${value}`).join(" · ")}</p>
            </div>
            <a className="button quiet" href={gameLink(siteId, seed)} aria-label={`${words.sameSeed}: ${seed}`}>
              {seed}
            </a>
          </li>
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
