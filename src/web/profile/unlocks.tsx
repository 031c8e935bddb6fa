// How records and unlocks are shown: on the title screen, at the ending and in the dialog.
import type { ReactNode } from "react";
import type { ProfileRecord, Unlock } from "../../lang/profile/profile.types.ts";
import { choiceName, lookName } from "../match/option-names.ts";
import { Chip } from "../table/cards/chip.tsx";
import { type Kit, useKit } from "../table/kit.ts";
import { Glyph } from "../ui/glyph.tsx";
import { Icon } from "../ui/icon.tsx";
import { isEarned, type Progress, recordValue } from "./progress.ts";
import { useProfileWords } from "./words.ts";

function recordText(kit: Kit, { source }: ProfileRecord, value: number | undefined): string {
  if (source?.what !== "option") return kit.number(value ?? 0);
  return value === undefined ? "–" : choiceName(kit, source.name, value);
}

function needsOf({ rules }: Kit, { needs }: Unlock): { record: ProfileRecord; least: number }[] {
  const needed = rules.about.profile.records.filter(({ id }) => Object.hasOwn(needs, id));
  return needed.map((record) => ({ record, least: needs[record.id] ?? 0 }));
}

export function howToEarn(kit: Kit, unlock: Unlock): string {
  const needs = needsOf(kit, unlock).map(
    ({ record, least }) => `${lookName(kit, record) || record.id}: ${recordText(kit, record, least)}`,
  );
  return kit.wording.text(unlock.look.about) || needs.join(" · ");
}

function unlockName(kit: Kit, unlock: Unlock): string {
  const [choice] = unlock.choices;
  const [card] = unlock.cards;
  const opened = choice ? choiceName(kit, choice.option, choice.index) : card && kit.label("definition", card.name);
  return lookName(kit, unlock) || (opened ?? unlock.id);
}

interface RecordsProps {
  readonly records: readonly ProfileRecord[];
  readonly progress: Progress;
}

/** Those that have a name. */
export function Records({ records, progress }: RecordsProps): ReactNode {
  const kit = useKit();
  const named = records.filter((record) => lookName(kit, record));
  if (named.length === 0) return null;
  return (
    <dl className="records">
      {named.map((record) => (
        <div key={record.id}>
          <dt>
            {record.look.icon && <Icon name={record.look.icon} />}
            {lookName(kit, record)}
          </dt>
          <dd data-words={record.source?.what === "option"}>
            {recordText(kit, record, recordValue(progress, record.id))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What it is, and either what it gave or how near it is. */
export function UnlockCard({ unlock, progress }: { readonly unlock: Unlock; readonly progress: Progress }): ReactNode {
  const kit = useKit();
  const words = useProfileWords();
  const earned = isEarned(progress, unlock);
  const counts = needsOf(kit, unlock).filter(({ record, least }) => record.source?.what !== "option" && least > 1);
  return (
    <div className="unlock" data-earned={earned}>
      <span className="unlock-mark" role="img" aria-label={earned ? words.unlocked : words.locked}>
        {earned && unlock.look.icon ? <Icon name={unlock.look.icon} /> : <Glyph name={earned ? "check" : "lock"} />}
      </span>
      <div>
        <strong>{unlockName(kit, unlock)}</strong>
        <p className="muted">{howToEarn(kit, unlock)}</p>
        {earned && unlock.cards.length > 0 && (
          <ul className="pills">
            {unlock.cards.map(({ name }) => (
              <li key={name}>
                <Chip definition={name} />
                {kit.label("definition", name)}
              </li>
            ))}
          </ul>
        )}
        {!earned &&
          counts.map(({ record, least }) => {
            const value = Math.min(recordValue(progress, record.id) ?? 0, least);
            return (
              <p key={record.id} className="unlock-meter" style={{ "--progress": value / least }}>
                {`${kit.number(value)} / ${kit.number(least)}`}
              </p>
            );
          })}
      </div>
    </div>
  );
}
