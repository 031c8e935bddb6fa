import type { ReactNode } from "react";
import { Strokes, GLYPHS as TABLE_GLYPHS } from "../../ui/glyph.tsx";

/** Apart from the table's, so that a player does not download them. */
const GLYPHS = {
  ...TABLE_GLYPHS,
  beside: "M3.5 5h17v14h-17zM13 5v14",
  card: "M7.5 3h9A1.5 1.5 0 0 1 18 4.5v15a1.5 1.5 0 0 1-1.5 1.5h-9A1.5 1.5 0 0 1 6 19.5v-15A1.5 1.5 0 0 1 7.5 3zM9 6.5h6v5H9zM9 15h6M9 17.8h4",
  chart: "M4 4v16h16M8.5 16v-4M13 16V7M17.5 16v-6",
  code: "M8.5 7l-5 5 5 5M15.5 7l5 5-5 5M13.3 5l-2.6 14",
  column: "M4 4h8v16H4zM4 9h8M18.5 9v6M15.5 12h6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M4.5 16v4h15v-4",
  error: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9l6 6M15 9l-6 6",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  folder: "M3.5 5.5h6l2 2.5h9v11h-17z",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  grid: "M3.5 4.5h17v15h-17zM3.5 9.5h17M3.5 14.5h17M9.5 4.5v15",
  image: "M3.5 4.5h17v15h-17zM3.5 16.5l5-5 4.5 4.5 2.5-2.5 5 5M15.5 9h.1",
  import: "M3 12h11M10 8l4 4-4 4M8 7V4h12v16H8v-3",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5.5M12 7.7v.1",
  languages: "M3 6h10M8 4v2M11 6c-.5 4-3.5 7-7 8.5M5.5 9c1 2.5 3.5 4.5 6 5.5M12.5 20l4-10 4 10M14 17h5",
  link: "M10 14a4 4 0 0 0 5.7 0l3.2-3.2a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.2 3.2a4 4 0 0 0 5.7 5.7l1-1",
  play: "M7.5 4.5v15L19.5 12z",
  plus: "M12 5v14M5 12h14",
  printer: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  refresh: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  stop: "M6.5 6.5h11v11h-11z",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4.5 16v4h15v-4",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
} as const;

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { readonly name: GlyphName }): ReactNode {
  return <Strokes path={GLYPHS[name]} />;
}
