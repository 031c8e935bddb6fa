import type { ComponentType } from "react";
import type { Language } from "../words/languages.ts";
import type { PanelProps } from "./context.ts";
import type { GlyphName } from "./ui/glyph.tsx";

export interface PanelEntry extends Readonly<Record<Language, string>> {
  readonly id: string;
  readonly glyph: GlyphName;
  /** An `editor` can have the `companion` beside it. */
  readonly role?: "editor" | "companion";
  load(): Promise<{ default: ComponentType<PanelProps> }>;
}

/** In the order of the side bar. Each is fetched when it is first opened. */
export const PANELS: readonly PanelEntry[] = [
  { id: "cards", glyph: "grid", en: "Cards", es: "Cartas", role: "editor", load: () => import("./cards/panel.tsx") },
  { id: "rules", glyph: "code", en: "Rules", es: "Reglas", role: "editor", load: () => import("./rules/panel.tsx") },
  { id: "pictures", glyph: "image", en: "Pictures", es: "Imágenes", load: () => import("./pictures/panel.tsx") },
  { id: "translate", glyph: "languages", en: "Translate", es: "Traducir", load: () => import("./translate/panel.tsx") },
  { id: "faces", glyph: "card", en: "Faces", es: "Caras", role: "editor", load: () => import("./faces/panel.tsx") },
  {
    id: "playtest",
    glyph: "play",
    en: "Playtest",
    es: "Probar",
    role: "companion",
    load: () => import("./playtest/panel.tsx"),
  },
  { id: "measure", glyph: "chart", en: "Measure", es: "Medir", load: () => import("./measure/panel.tsx") },
  { id: "import", glyph: "import", en: "Import", es: "Importar", load: () => import("./import/panel.tsx") },
  { id: "print", glyph: "printer", en: "Print", es: "Imprimir", load: () => import("./print/panel.tsx") },
  { id: "publish", glyph: "globe", en: "Publish", es: "Publicar", load: () => import("./publish/panel.tsx") },
];
