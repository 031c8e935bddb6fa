// The pages that a player looks things up in.
import type { ReactNode } from "react";
import type { View } from "../../../engine/view.types.ts";
import { Icon } from "../../ui/icon.tsx";
import { safeColor } from "../../ui/theme.ts";
import { useKit } from "../kit.ts";

export function HowToPlay(): ReactNode {
  const { rules, wording, words, label } = useKit();
  const credits = wording.text(rules.about.credits).trim();
  const groups = [
    ["stat", rules.stats],
    ["tag", rules.tags],
    ["zone", rules.zones],
    ["kind", rules.kinds],
  ] as const;
  const terms = groups.flatMap(([group, declared]) =>
    declared.flatMap(({ id, look }) => {
      const reminder = wording.reminder(group, id);
      return reminder ? [{ key: `${group}/${id}`, name: label(group, id), look, reminder }] : [];
    }),
  );
  return (
    <>
      <p className="prose">{wording.text(rules.about.help).trim()}</p>
      {terms.length > 0 && <h3>{words.keywords}</h3>}
      <dl className="terms">
        {terms.map(({ key, name, look, reminder }) => (
          <div key={key} style={{ "--stat": safeColor(look.color) }}>
            <dt>
              <Icon name={look.icon} />
              {name}
            </dt>
            <dd>{reminder}</dd>
          </div>
        ))}
      </dl>
      <h3>{words.credits}</h3>
      <p className="prose muted">
        {credits.includes("game-icons.net") ? credits : `${credits}\n${words.iconCredit}`.trim()}
      </p>
    </>
  );
}

function scrollToEnd(list: HTMLElement | null): void {
  list?.lastElementChild?.scrollIntoView();
}

export function Log({ view }: { readonly view: View }): ReactNode {
  const { wording, words } = useKit();
  const lines = view.log.flatMap((event, index) => {
    const text = wording.event(event, view.seat);
    return text ? [{ index, text, type: event.type }] : [];
  });
  if (lines.length === 0) return <p>{words.emptyLog}</p>;
  return (
    <ol className="log" ref={scrollToEnd}>
      {lines.map(({ index, text, type }) => (
        <li key={index} data-type={type}>
          {text}
        </li>
      ))}
    </ol>
  );
}
