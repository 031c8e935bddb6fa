/** A path as `Sources` spells it, or undefined if it leads out of the game's folder. */
export function insideFolder(path: string): string | undefined {
  if (/^[\\/~]|[:\0]/.test(path)) return undefined;
  const parts = path.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  return parts.length === 0 || parts.includes("..") ? undefined : parts.join("/");
}

export function outsideFolder(path: string): string {
  return `"${path}" is outside the game's folder; a game reads only its own files`;
}

/** An entry of `uses` that names one of the game's own files, and not a module of the library. */
export function isOwnModule(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

export function isModuleName(name: string): boolean {
  return /^[\w-]+$/.test(name);
}
