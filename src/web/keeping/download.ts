export function downloadSave(game: string, save: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  link.download = `${game}-save.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
