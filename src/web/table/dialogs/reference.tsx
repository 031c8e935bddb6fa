// The pages that a player looks things up in.
import type { ReactNode } from "react";
import type { View } from "../../../engine/view.types.ts";
import { useSettings } from "../../keeping/settings.tsx";
import { TIP_KEY } from "../../tutorial/seen.ts";
import { Icon } from "../../ui/icon.tsx";
import { safeColor } from "../../ui/theme.ts";
import { RACK_WORDS } from "../../words/rack.ts";
import { SCORING_WORDS } from "../../words/scoring.ts";
import { COMMAND_KEYS } from "../choosing/use-keyboard.ts";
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

export function Shortcuts(): ReactNode {
  const { rules, words, label } = useKit();
  const own = rules.actions.flatMap(({ id, key }) =>
    key === undefined ? [] : [{ keys: [key.toUpperCase()], does: label("action", id) }],
  );
  const { language } = useSettings();
  const movable = Object.values(rules.about.table.zones ?? {}).some(
    ({ widget, moves }) => widget === "picker" || moves,
  );
  const widgetKeys = [
    ...(rules.wordLists.length > 0 ? RACK_WORDS[language].shortcuts : []),
    ...(movable ? SCORING_WORDS[language].shortcuts : []),
  ];
  const shortcuts = [
    { keys: ["1–9", "0"], does: words.shortcutPick },
    { keys: ["←", "→"], does: words.shortcutMove },
    { keys: [words.enterKey, words.spaceKey], does: words.shortcutConfirm },
    { keys: ["Tab"], does: words.shortcutTab },
    { keys: ["Esc"], does: words.cancel },
    ...widgetKeys.map(([key = "", does = ""]) => ({ keys: [key], does })),
    ...own,
    ...(rules.about.tutorial.length > 0 ? [{ keys: [TIP_KEY], does: words.closeTip }] : []),
    ...COMMAND_KEYS.filter(([key]) => !own.some(({ keys }) => keys.includes(key))).map(([key, command]) => ({
      keys: [key],
      does: words[command],
    })),
  ];
  return (
    <dl className="shortcuts">
      {shortcuts.map(({ keys, does }) => (
        <div key={keys.join()}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
