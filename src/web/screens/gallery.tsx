import { lazy, type ReactNode, Suspense, useEffect, useState } from "react";
import type { Listing } from "../../site/site.types.ts";
import { gameLink } from "../address.ts";
import { mediaUrl } from "../game-files.ts";
import { gamesUnderWay } from "../keeping/matches.ts";
import { useOffline } from "../offline/offline.ts";
import { LanguageSwitch } from "../settings/controls.tsx";
import { useSettings } from "../settings/settings.tsx";
import { Backdrop } from "../ui/backdrop.tsx";
import { IconsContext, Illustration } from "../ui/icon.tsx";
import { coverOf, themeVariables } from "../ui/theme.ts";
import { inLanguage } from "../words/languages.ts";

// The gallery does without it if it cannot be fetched.
const MatchList = lazy(() =>
  import("../online/match-list.tsx").then(
    (module) => ({ default: module.MatchList }),
    () => ({ default: (): ReactNode => null }),
  ),
);

const MOST_IN_FAN = 5;
const MOST_COLUMNS = 4;

/** A hand of cards, one for each of the first games. */
function GamesFan({ listings }: { readonly listings: readonly Listing[] }): ReactNode {
  const held = listings.filter(({ about }) => about !== undefined).slice(0, MOST_IN_FAN);
  return (
    <div className="card-spread">
      {held.map(({ id, about, icons }, index) => (
        <div key={id} style={{ ...themeVariables(about?.theme), "--tilt": index - (held.length - 1) / 2 }}>
          <IconsContext value={icons}>
            <Illustration name={about?.theme.emblem} />
          </IconsContext>
        </div>
      ))}
    </div>
  );
}

function Tile({ listing, underWay }: { readonly listing: Listing; readonly underWay: boolean }): ReactNode {
  const { words, language } = useSettings();
  const { id, about, icons } = listing;
  return (
    <a className="listing" href={gameLink(id)} style={themeVariables(about?.theme)}>
      <div className="listing-art">
        <IconsContext value={icons}>
          <Backdrop siteId={id} theme={about && coverOf(about.theme)} />
          <Illustration name={about?.theme.emblem} />
        </IconsContext>
        <h2 className="logotype">{inLanguage(about?.name ?? {}, language) || id}</h2>
        {underWay && <p className="listing-flag">{words.underWay}</p>}
      </div>
      {about === undefined ? (
        <p className="listing-tagline">{words.brokenGame}</p>
      ) : (
        <>
          <p className="listing-tagline">{inLanguage(about.tagline, language)}</p>
          <p className="muted">{inLanguage(about.help, language).split(/\n\s*\n/)[0]}</p>
          <p className="listing-foot">
            <span className="eyebrow">
              {words.players(about.players.min, about.players.max)}
              {listing.online && ` · ${words.online}`}
            </span>
            <span className="button primary">{underWay ? words.continue : words.play}</span>
          </p>
        </>
      )}
    </a>
  );
}

export function Gallery({ listings }: { readonly listings: readonly Listing[] }): ReactNode {
  const { words } = useSettings();
  useOffline(listings.flatMap(({ id, about }) => mediaUrl(id, about && coverOf(about.theme).image) ?? []));
  const [underWay, setUnderWay] = useState<readonly string[]>([]);
  useEffect(() => {
    // Without storage no match is under way, and the game's own page says why.
    const look = (): void => void gamesUnderWay().then(setUnderWay, () => undefined);
    look();
    // The browser's Back button can bring this page back as it was left.
    addEventListener("pageshow", look);
    return () => removeEventListener("pageshow", look);
  }, []);
  // As even as the rows can be: nine games are three by three.
  const columns = Math.ceil(listings.length / Math.ceil(listings.length / MOST_COLUMNS));
  return (
    <main className="gallery">
      <header>
        <GamesFan listings={listings} />
        <h1 className="logotype">Cardwright</h1>
        <p className="tagline">{words.galleryTagline}</p>
        {listings.some(({ inStudio }) => inStudio) && (
          <a className="button" href="studio/">
            {words.makeYourOwn}
          </a>
        )}
      </header>
      {listings.some(({ online }) => online) && (
        <Suspense>
          <MatchList listings={listings} />
        </Suspense>
      )}
      <div className="listings" style={{ "--columns": columns }}>
        {listings.map((listing) => (
          <Tile key={listing.id} listing={listing} underWay={underWay.some((id) => id === listing.about?.id)} />
        ))}
      </div>
      <LanguageSwitch />
      <p className="muted">{words.iconCredit}</p>
    </main>
  );
}
