// What panels are built from, so that they look alike.
import { type ComponentProps, type ReactNode, useId, useState } from "react";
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

/** A label above one `input`, `select` or `textarea`. */
export function Field({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label className="st-field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, checked, onChange }: ToggleProps): ReactNode {
  return (
    <label className="st-toggle">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  );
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

interface DropZoneProps {
  readonly label: string;
  readonly about: string;
  readonly accept: string;
  readonly multiple?: boolean;
  onFiles(files: File[]): void;
}

async function filesUnder(entry: FileSystemEntry | null): Promise<File[]> {
  const isFile = (each: FileSystemEntry): each is FileSystemFileEntry => each.isFile;
  const isFolder = (each: FileSystemEntry): each is FileSystemDirectoryEntry => each.isDirectory;
  if (entry !== null && isFile(entry)) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  if (entry === null || !isFolder(entry)) return [];
  const reader = entry.createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** Takes files, or folders of them, by a drop, a click or the keyboard. */
export function DropZone({ label, about, accept, multiple = false, onFiles }: DropZoneProps): ReactNode {
  const [over, setOver] = useState(false);
  const id = useId();
  return (
    <label
      className="st-drop"
      data-over={over}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={async (event) => {
        event.preventDefault();
        setOver(false);
        const { items, files } = event.dataTransfer;
        const entries = [...items].map((item) => item.webkitGetAsEntry());
        const hasFolder = entries.some((entry) => entry?.isDirectory);
        onFiles(hasFolder ? (await Promise.all(entries.map(filesUnder))).flat() : [...files]);
      }}
    >
      <Glyph name="upload" />
      <strong>{label}</strong>
      <span id={id} className="st-muted">
        {about}
      </span>
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        aria-label={label}
        aria-describedby={id}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </label>
  );
}
