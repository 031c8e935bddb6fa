import { type ReactNode, useId, useState } from "react";
import { Glyph } from "./glyph.tsx";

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
