export function downloadJson(name: string, json: string): void {
  download(`${name}.json`, json, "application/json");
}

export function downloadSave(game: string, save: string): void {
  downloadJson(`${game}-save`, save);
}

export function download(name: string, content: string | Uint8Array, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content.slice()], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
