// What panels are built from, so that they look alike.
import type { ComponentProps, ReactNode } from "react";
import { Glyph, type GlyphName } from "./glyph.tsx";

interface Titled {
  readonly title: string;
  readonly about?: string | undefined;
  readonly children?: ReactNode;
}

/** A whole panel that scrolls, under a heading. */
export function Page({ title, about, actions, children }: Titled & { readonly actions?: ReactNode }): ReactNode {
  return (
    <div className="st-page">
      <div className="st-page-top">
        <div>
          <h2>{title}</h2>
          {about && <p className="st-muted">{about}</p>}
        </div>
        {actions && <div className="st-row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** A box on a page. */
export function Section({ title, about, children }: Titled): ReactNode {
  return (
    <section className="st-section">
      <div>
        <h3>{title}</h3>
        {about && <p className="st-muted">{about}</p>}
      </div>
      {children}
    </section>
  );
}

export function EmptyState({ glyph, title, about, children }: Titled & { readonly glyph: GlyphName }): ReactNode {
  return (
    <div className="st-empty">
      <Glyph name={glyph} />
      <h2>{title}</h2>
      {about && <p className="st-muted">{about}</p>}
      {children}
    </div>
  );
}

interface ButtonProps extends ComponentProps<"button"> {
  readonly glyph?: GlyphName;
  readonly tone?: "primary" | "quiet" | "danger";
}

export function Button({ glyph, tone, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className="st-button" data-tone={tone} {...rest}>
      {glyph && <Glyph name={glyph} />}
      {children}
    </button>
  );
}

export function GlyphButton({ label, ...rest }: ButtonProps & { readonly label: string }): ReactNode {
  return <Button tone="quiet" aria-label={label} title={label} data-square {...rest} />;
}

const CALLOUT_GLYPHS = { info: "info", good: "check", warning: "warning", error: "error" } as const;

interface CalloutProps {
  readonly tone: keyof typeof CALLOUT_GLYPHS;
  readonly children: ReactNode;
}

export function Callout({ tone, children }: CalloutProps): ReactNode {
  return (
    <div className="st-callout" data-tone={tone} role={tone === "error" ? "alert" : "status"}>
      <Glyph name={CALLOUT_GLYPHS[tone]} />
      <div>{children}</div>
    </div>
  );
}
