import type { ReactNode } from "react";
import type { Definition, Rules } from "../../../lang/rules/rules.ts";
import { useSettings } from "../../settings/settings.tsx";
import { defineWords } from "../../words/define.ts";
import { useStudio } from "../context.ts";
import { Button } from "./pieces.tsx";
import "./card-links.css";

const useMore = defineWords(
  { more: (count: number): string => `and ${count} more` },
  { more: (count) => `y ${count} más` },
);

interface Props {
  readonly rules: Rules;
  readonly cards: readonly Definition[];
  readonly most: number;
}

/** Each leads to the card's row. */
export function CardLinks({ rules, cards, most }: Props): ReactNode {
  const [words, { language }, studio] = [useMore(), useSettings(), useStudio()];
  return (
    <div className="st-row st-card-links">
      {cards.slice(0, most).map(({ id, at, look: { name } }) => (
        <Button key={id} onClick={() => studio.open(at)}>
          {(name[language] ?? name[rules.about.languages[0]])?.one ?? id}
        </Button>
      ))}
      {cards.length > most && <span className="st-muted">{words.more(cards.length - most)}</span>}
    </div>
  );
}
