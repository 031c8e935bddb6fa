import type { ReactNode } from "react";

/** Strokes on a 24 by 24 grid. */
const GLYPHS = {
  add: "M12 5v14M5 12h14",
  remove: "M5 12h14",
  back: "M15 5l-7 7 7 7",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  redo: "M16 4l4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  filters: "M4 6h16M7 12h10M10 18h4",
  saved: "M7 4h10v16l-5-4-5 4z",
  import: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 16v4h14v-4",
  share: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 14v6h14v-6",
  sample: "M10 5l10 2-2.5 13-10-2zM6.5 7L3 8l2 8",
  odds: "M4 20h16M7 16v-5M12 16V5M17 16V9",
  random: "M5 5h14v14H5zM9 9h.1M15 9h.1M12 12h.1M9 15h.1M15 15h.1",
  fill: "M4 20L15 9M17 3v4M15 5h4M20 11v3M18.5 12.5h3M10 4v3M8.5 5.5h3",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  rename: "M4 20l1-4.5L16 4.5 19.5 8 8.5 19zM14 6.5l3.5 3.5",
  legal: "M5 12.5l4.5 4.5L19 7.5",
  problem: "M12 4l9 16H3zM12 10v4.5M12 17.3v.1",
} as const;

export type GlyphName = keyof typeof GLYPHS;

export function Glyph({ name }: { readonly name: GlyphName }): ReactNode {
  return (
    <svg className="deck-glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

interface GlyphButtonProps {
  readonly glyph: GlyphName;
  readonly label: string;
  /** It can still be focused, so that the focus is not lost when it runs out. */
  readonly spent?: boolean;
  readonly tabIndex?: number;
  onClick(): void;
}

export function GlyphButton({ glyph, label, spent = false, ...rest }: GlyphButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="tool"
      data-does={glyph}
      aria-label={label}
      title={label}
      aria-disabled={spent}
      {...rest}
    >
      <Glyph name={glyph} />
    </button>
  );
}
