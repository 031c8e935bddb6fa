import type { ReactNode } from "react";
import { TIP_KEY } from "../../tutorial/seen.ts";
import { ShortcutList } from "../../ui/keys.tsx";
import { COMMAND_KEYS } from "../choosing/use-keyboard.ts";
import { useKit } from "../kit.ts";
import { useRackWords } from "../rack/words.ts";
import { useScoringWords } from "../scoring/words.ts";

export function Shortcuts(): ReactNode {
  const { rules, words, label } = useKit();
  const own = rules.actions.flatMap(({ id, key }) =>
    key === undefined ? [] : [{ keys: [key.toUpperCase()], does: label("action", id) }],
  );
  const [rackWords, scoringWords] = [useRackWords(), useScoringWords()];
  const movable = Object.values(rules.about.table.zones ?? {}).some(
    ({ widget, moves }) => widget === "picker" || moves,
  );
  const widgetKeys = [
    ...(rules.wordLists.length > 0 ? rackWords.shortcuts : []),
    ...(movable ? scoringWords.shortcuts : []),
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
  return <ShortcutList shortcuts={shortcuts} />;
}
