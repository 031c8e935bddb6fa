// What a site says of one game: its entry in the list, and the manifest and icon that let a browser install it.

import type { About } from "../lang/about.types.ts";
import type { Text } from "../lang/declarations.ts";
import { USUAL_THEME } from "../lang/looks/art.ts";
import { COLOR_PATTERN } from "../lang/table/color-schema.ts";
import type { Icons, Listing } from "../site/site.types.ts";

const STAR = "M256 24l44 188 188 44-188 44-44 188-44-188-188-44 188-44z";

/** `iconsNamed` gives those of some icons that exist. */
export function listingOf(id: string, about: About, iconsNamed: (names: readonly string[]) => Icons): Listing {
  const { name, tagline, help, players } = about;
  const { theme = {} } = about.table;
  const icons = iconsNamed([theme.emblem ?? [], theme.scenery ?? []].flat());
  return { id, about: { id: about.id, name, tagline, help, players, theme }, icons };
}

/** A manifest and a page's head have one language. */
export function firstText(text: Text | undefined): string {
  return Object.values(text ?? {})[0]?.trim() ?? "";
}

function colorOf({ about }: Listing, part: keyof typeof USUAL_THEME): string {
  const color = about?.theme[part];
  return color !== undefined && COLOR_PATTERN.test(color) ? color : USUAL_THEME[part];
}

/** `games/<id>/manifest.json`. Its addresses are relative to that. */
export function appManifest(listing: Listing): object {
  const name = firstText(listing.about?.name) || listing.id;
  return {
    name,
    short_name: name,
    description: firstText(listing.about?.tagline),
    start_url: `../../index.html?${new URLSearchParams({ game: listing.id })}`,
    scope: "../../",
    display: "standalone",
    background_color: colorOf(listing, "sky"),
    theme_color: colorOf(listing, "sky"),
    categories: ["games"],
    icons: ["any", "maskable"].map((purpose) => ({ src: "icon.svg", sizes: "any", type: "image/svg+xml", purpose })),
  };
}

/** `games/<id>/icon.svg`: the emblem, well inside the circle that a launcher may crop it to. */
export function appIcon(listing: Listing): string {
  const emblem = Object.entries(listing.icons).find(([name]) => name === listing.about?.theme.emblem)?.[1] ?? STAR;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" width="512" height="512">
<radialGradient id="glow" cy=".75" r=".8"><stop stop-color="${colorOf(listing, "horizon")}"/><stop offset="1" stop-color="${colorOf(listing, "sky")}"/></radialGradient>
<path d="M0 0h512v512H0z" fill="url(#glow)"/>
<path d="${emblem}" transform="translate(102 102) scale(.6)" fill="${colorOf(listing, "accent")}" stroke="#0b0912" stroke-width="24" stroke-linejoin="round" paint-order="stroke"/>
</svg>
`;
}
