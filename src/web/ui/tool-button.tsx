import type { ComponentProps, ReactNode } from "react";
import { Glyph, type GlyphName } from "./glyph.tsx";

interface ToolButtonProps extends ComponentProps<"button"> {
  readonly glyph: GlyphName;
  readonly label: string;
}

export function ToolButton({ glyph, label, className = "", ...rest }: ToolButtonProps): ReactNode {
  return (
    <button type="button" className={`tool ${className}`} aria-label={label} title={label} {...rest}>
      <Glyph name={glyph} />
    </button>
  );
}
