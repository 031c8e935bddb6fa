// Every file that Cardwright reads back has a whole number under `format`.

/** Why a file in a later format than `known` is refused. Undefined for any other, whose faults its schema finds. */
export function laterFormat(format: unknown, known: number): string | undefined {
  if (typeof format !== "number" || !Number.isInteger(format) || format <= known) return undefined;
  return `this file is in format ${format}, and this Cardwright reads format ${known}; update Cardwright`;
}

/** The same, for the text of a JSON file. */
export function laterJsonFormat(text: string, known: number): string | undefined {
  try {
    return laterFormat(JSON.parse(text).format, known);
  } catch {
    return undefined;
  }
}
