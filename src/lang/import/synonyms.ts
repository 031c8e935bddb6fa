// Headings that an import proposes a meaning for. It shows what it proposed, so these can be bolder than a game's own.

const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  name: ["card name", "cardname", "card_name", "card title", "title", "card", "nombre", "título", "titulo", "carta"],
  text: [
    ...["rules text", "card text", "rule text", "effect text", "ability text", "rules", "ability", "abilities"],
    ...["description", "body", "texto", "reglas", "efecto", "habilidad", "descripción", "descripcion"],
  ],
  copies: ["qty", "quantity", "count", "number of copies", "copias", "cantidad"],
  kind: ["type", "card type", "tipo"],
  tags: ["etiquetas"],
  color: ["colour"],
};

export const OTHER_NAMES: ReadonlyMap<string, string> = new Map(SYNONYMS.name?.map((heading) => [heading, "name"]));

/** Each column with the headings that may stand for it, the likeliest first. */
export const PROPOSALS: readonly (readonly [string, readonly string[]])[] = Object.entries(SYNONYMS);

/** Tabs that have a column of names and still hold no cards. */
export const OTHER_TABS =
  /\b(notes?|notas|stats|statistics|estadísticas|summary|resumen|changelog|readme|to ?do|playtests?)\b/i;
