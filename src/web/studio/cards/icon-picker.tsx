import { type ReactNode, useEffect, useState } from "react";
import type { Icons } from "../../../site/site.types.ts";
import { messageOf } from "../../message-of.ts";
import { useWords } from "../../settings/settings.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon, IconsContext } from "../../ui/icon.tsx";
import { fetchIconIndex, fetchIcons } from "../project/data.ts";
import { Field } from "../ui/fields.tsx";
import { Button, Callout } from "../ui/pieces.tsx";
import { useCardsWords } from "./words.ts";

const PAGE = 48;
const SEARCH_AFTER_MS = 120;

interface Found {
  readonly icons: Icons;
  readonly names: readonly string[];
  readonly total: number;
}

/** Whole words come first, and then short names. */
async function findIcons(query: string, count: number): Promise<Found> {
  const wanted = query.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const rank = (name: string): number =>
    name.length - 100 * wanted.filter((word) => name.split("-").includes(word)).length;
  const all = (await fetchIconIndex()).names.filter((name) => wanted.every((word) => name.includes(word)));
  const names = (wanted.length > 0 ? all.sort((one, other) => rank(one) - rank(other)) : all).slice(0, count);
  return { names, total: all.length, icons: await fetchIcons(names) };
}

export function IconPicker({ onPick, onClose }: { onPick(name: string): void; onClose(): void }): ReactNode {
  const [words, { iconCredit }] = [useCardsWords(), useWords()];
  const [{ query, count }, setSearch] = useState({ query: "", count: PAGE });
  const [found, setFound] = useState<Found | string>();
  useEffect(() => {
    let wanted = true;
    const look = async (): Promise<void> => {
      const answer = await findIcons(query, count).catch(messageOf);
      if (wanted) setFound(answer);
    };
    const timer = setTimeout(look, SEARCH_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query, count]);

  return (
    <Dialog title={words.chooseIcon} wide onClose={onClose}>
      <Field label={words.searchIcons}>
        <input
          autoFocus
          value={query}
          placeholder={words.iconAdvice}
          onChange={({ target }) => setSearch({ query: target.value, count: PAGE })}
        />
      </Field>
      {typeof found === "string" && <Callout tone="error">{found}</Callout>}
      <div className="st-icons">
        {typeof found === "object" && (
          <IconsContext value={found.icons}>
            {found.names.map((name) => (
              <button key={name} type="button" onClick={() => onPick(name)}>
                <Icon name={name} />
                {name}
              </button>
            ))}
            {found.total === 0 && <p className="st-muted">{words.noIcons}</p>}
            {found.total > count && (
              <Button onClick={() => setSearch({ query, count: count + PAGE })}>{words.moreIcons}</Button>
            )}
          </IconsContext>
        )}
      </div>
      <p className="st-muted">{iconCredit}</p>
    </Dialog>
  );
}
