import { type ReactNode, useEffect, useState } from "react";
import type { MatchSummary } from "../../online/answers.types.ts";
import type { Listing } from "../../site/site.types.ts";
import { onlineLink } from "../address.ts";
import { resultFor } from "../match/summary.ts";
import { useSettings } from "../settings/settings.tsx";
import { inLanguage } from "../words/languages.ts";
import { api } from "./identity.ts";
import { seatNames } from "./phrases.ts";
import { useOnlineWords } from "./words.ts";
import "./online.css";

const REFRESH_EVERY = 15_000;

function statusOf({ phase, seats, seat = -1, waitingFor }: MatchSummary): "waiting" | "kept" | "yours" | "theirs" {
  if (phase === "waiting") return seats[seat]?.holder === "open" ? "kept" : "waiting";
  return waitingFor === seat ? "yours" : "theirs";
}

const needsPlayer = (match: MatchSummary): boolean => ["kept", "yours"].includes(statusOf(match));

function Entry({ match, listing }: { readonly match: MatchSummary; readonly listing: Listing | undefined }): ReactNode {
  const { words, language } = useSettings();
  const online = useOnlineWords();
  const { seats, seat = -1, outcome } = match;
  const others = seatNames(words, seats).filter((_, index) => {
    const other = seats[index];
    return index !== seat && (other?.holder !== "open" || other.name !== undefined);
  });
  return (
    <a href={onlineLink(match.game, match.id)} data-due={needsPlayer(match)}>
      <b>{inLanguage(listing?.about?.name ?? {}, language) || match.game}</b>
      <span className="muted">
        {others.length > 0 ? online.versus(new Intl.ListFormat(language).format(others)) : online.nobodyYet}
      </span>
      <span className="match-status">
        {outcome ? words.results[resultFor(seat, outcome)] : online.statuses[statusOf(match)]}
      </span>
    </a>
  );
}

/** The player's matches of every game: first those that wait for them, and last those that have lately ended. */
export function MatchList({ listings }: { readonly listings: readonly Listing[] }): ReactNode {
  const words = useOnlineWords();
  const [matches, setMatches] = useState<readonly MatchSummary[]>([]);
  useEffect(() => {
    // A list that could not be fetched is fetched again soon.
    const look = (): unknown => document.hidden || api.matches().then(setMatches, () => undefined);
    look();
    const timer = setInterval(look, REFRESH_EVERY);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  if (matches.length === 0) return null;
  return (
    <section className="setup match-list" aria-label={words.matches}>
      <h2>{words.matches}</h2>
      <ul>
        {matches
          .toSorted((a, b) => Number(needsPlayer(b)) - Number(needsPlayer(a)))
          .map((match) => (
            <li key={match.id}>
              <Entry match={match} listing={listings.find(({ id }) => id === match.game)} />
            </li>
          ))}
      </ul>
    </section>
  );
}
