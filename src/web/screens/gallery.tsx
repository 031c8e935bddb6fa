import type { ReactNode } from "react";
import type { Listing } from "../../site/site.types.ts";
import { gameLink } from "../address.ts";
import { useSettings } from "../keeping/settings.tsx";
import { Backdrop } from "../ui/backdrop.tsx";
import { IconsContext, Illustration } from "../ui/icon.tsx";
import { LanguageSwitch } from "../ui/switch.tsx";
import { themeVariables } from "../ui/theme.ts";
import { inLanguage } from "../words/languages.ts";

function Tile({ listing: { id, about, icons } }: { readonly listing: Listing }): ReactNode {
  const { words, language } = useSettings();
  const theme = about?.table.theme;
  return (
    <IconsContext value={icons}>
      <a className="tile" href={gameLink(id)} style={themeVariables(theme)}>
        <div className="tile-art">
          <Backdrop siteId={id} theme={theme} />
          <Illustration name={theme?.emblem} />
        </div>
        <h2>{inLanguage(about?.name ?? {}, language) || id}</h2>
        {about === undefined ? (
          <p>{words.brokenGame}</p>
        ) : (
          <>
            <p>{inLanguage(about.tagline, language)}</p>
            <p className="muted">{inLanguage(about.help, language).split(/\n\s*\n/)[0]}</p>
            <p className="eyebrow">{words.players(about.players.min, about.players.max)}</p>
          </>
        )}
      </a>
    </IconsContext>
  );
}

export function Gallery({ listings }: { readonly listings: readonly Listing[] }): ReactNode {
  const { words } = useSettings();
  return (
    <main className="gallery">
      <h1 className="logotype">Cardwright</h1>
      <p className="tagline">{words.galleryTagline}</p>
      <div className="tiles">
        {listings.map((listing) => (
          <Tile key={listing.id} listing={listing} />
        ))}
      </div>
      <LanguageSwitch />
      <p className="muted">{words.iconCredit}</p>
    </main>
  );
}
