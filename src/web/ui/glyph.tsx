// The table's own small pictures, for its controls. A game's pictures are icons.
import type { ReactNode } from "react";

/** Strokes on a 24 by 24 grid. */
export const GLYPHS = {
  add: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  close: "M6 6l12 12M18 6L6 18",
  fill: "M4 20L15 9M17 3v4M15 5h4M20 11v3M18.5 12.5h3M10 4v3M8.5 5.5h3",
  filters: "M4 6h16M7 12h10M10 18h4",
  first: "M18 5l-7 7 7 7M6 5v14",
  forward: "M9 5l7 7-7 7",
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.6 10.8c.6.5 1.1 1 1.1 1.7h5c0-.7.5-1.2 1.1-1.7A6 6 0 0 0 12 3z",
  import: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 16v4h14v-4",
  last: "M6 5l7 7-7 7M18 5v14",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3M12 14.5v2",
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  odds: "M4 20h16M7 16v-5M12 16V5M17 16V9",
  pause: "M7 6h3v12H7zM14 6h3v12h-3z",
  play: "M8.5 5.5v13L19 12z",
  problem: "M12 4l9 16H3zM12 10v4.5M12 17.3v.1",
  random: "M5 5h14v14H5zM9 9h.1M15 9h.1M12 12h.1M9 15h.1M15 15h.1",
  redo: "M16 4l4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
  remove: "M5 12h14",
  rename: "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM14 6.5l3.5 3.5",
  rules: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  sample: "M10 5l10 2-2.5 13-10-2zM6.5 7L3 8l2 8",
  saved: "M7 4h10v16l-5-4-5 4z",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  share: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 14v6h14v-6",
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12",
  speech: "M4 5h16v11h-9l-4.5 4v-4H4zM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
} as const;

export type GlyphName = keyof typeof GLYPHS;

export function Strokes({ path }: { readonly path: string }): ReactNode {
  return (
    <svg className="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Glyph({ name }: { readonly name: GlyphName }): ReactNode {
  return <Strokes path={GLYPHS[name]} />;
}
