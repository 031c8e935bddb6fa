import type { Text } from "../declarations.ts";
import type { Rules } from "../rules/rules.ts";
import type { Wording } from "./wording.types.ts";

export type { Wording };

export function createWording(rules: Rules, language: string): Wording {
  const text = (texts: Text): string => texts[language] ?? Object.values(texts)[0] ?? "";
  const plainCard = (id: string): string => text(rules.definitions.find((card) => card.id === id)?.text ?? {});
  return {
    language,
    name: (_group, id) => rules.definitions.find((card) => card.id === id)?.look.name[language]?.one ?? id,
    reminder: () => undefined,
    text,
    card: (id) => [{ type: "plain", text: plainCard(id) }],
    plainCard,
    event: (event) => (event.type === "verb" ? event.verb : undefined),
    reason: (reason) => reason.type,
    prompt: (choice) => choice.type,
    branch: (_site, index) => String(index + 1),
  };
}
