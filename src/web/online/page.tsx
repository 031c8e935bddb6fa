// The way into online play. This folder is loaded only on a site that hosts it.
import { type ReactNode, useEffect, useState } from "react";
import { compileGame } from "../../engine/index.ts";
import { onlineLink, readAddress } from "../address.ts";
import { onlineEntry } from "../keeping/history-entry.ts";
import type { OnlineSite } from "../load-page.ts";
import { GameLook } from "../table/game-look.tsx";
import { Waiting } from "../ui/waiting.tsx";
import { Hall } from "./hall.tsx";
import { api } from "./identity.ts";
import { type Arrival, MatchPage, type Opened } from "./match-page.tsx";
import { Trouble } from "./trouble.tsx";
import { Visit } from "./visit.ts";
import { useOnlineWords } from "./words.ts";
import "./online.css";

interface Place {
  readonly match?: string | undefined;
  readonly arrival?: Arrival | undefined;
}

async function open(match: string): Promise<Opened> {
  const summary = await api.match(match);
  const { sources, icons } = await api.rules(summary.rules);
  const game = compileGame(sources);
  return { summary, game, icons, visit: new Visit(api, match, game.rules) };
}

function Entrance({
  match,
  arrival,
  go,
}: Place & { readonly match: string; go(match?: string, arrival?: Arrival): void }): ReactNode {
  const words = useOnlineWords();
  const [opened, setOpened] = useState<Opened | { readonly error: unknown }>();
  useEffect(() => {
    const opening = open(match);
    opening.then(setOpened, (error: unknown) => setOpened({ error }));
    return () =>
      void opening.then(
        ({ visit }) => visit.close(),
        () => undefined,
      );
  }, [match]);
  if (opened === undefined) return <Waiting message={words.connecting} />;
  if ("error" in opened) return <Trouble error={opened.error} onBack={() => go()} />;
  return <MatchPage opened={opened} arrival={arrival} go={go} />;
}

export function OnlinePage({ site: { listings, loaded } }: { readonly site: OnlineSite }): ReactNode {
  const [{ match, arrival }, setPlace] = useState<Place>(readAddress);
  useEffect(() => {
    const follow = (): void => setPlace(readAddress());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function go(next?: string, arriving?: Arrival): void {
    // A match may outlast its game's place on the site, and then has no hall.
    if (next === undefined && loaded === undefined) location.assign("./");
    else {
      history[arriving?.again ? "replaceState" : "pushState"](
        onlineEntry(arriving !== undefined),
        "",
        onlineLink(loaded?.siteId ?? "", next),
      );
      setPlace({ match: next, arrival: arriving });
    }
  }

  if (match !== undefined) return <Entrance key={match} match={match} arrival={arrival} go={go} />;
  return (
    loaded && (
      <GameLook siteId={loaded.siteId} rules={loaded.game.rules} icons={loaded.icons} atTitle>
        <Hall listings={listings} onEnter={(id) => go(id, {})} />
      </GameLook>
    )
  );
}
