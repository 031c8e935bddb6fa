import { type ReactNode, useId } from "react";
import type { MatchOption, OptionChoice } from "../../lang/about.types.ts";
import type { ParamValue } from "../../lang/params.ts";
import type { Unlock } from "../../lang/profile/profile.types.ts";
import { mediaUrl } from "../game-files.ts";
import { choiceName, lookName, widgetOf } from "../match/option-names.ts";
import { valuesOf } from "../match/setup.ts";
import { lockOn } from "../profile/progress.ts";
import { howToEarn } from "../profile/unlocks.tsx";
import { Sprite } from "../table/cards/sprite.tsx";
import { type Kit, useKit } from "../table/kit.ts";
import { Glyph } from "../ui/glyph.tsx";
import { Illustration } from "../ui/icon.tsx";
import { safeColor } from "../ui/theme.ts";
import { capitalized } from "../words/languages.ts";

interface Entry {
  readonly value: ParamValue;
  readonly name: string;
  readonly about: string;
  readonly look: OptionChoice | undefined;
  /** How to earn it, while it is locked. */
  readonly lock: string | undefined;
}

function lookOf(kit: Kit, choice: OptionChoice | undefined): OptionChoice | undefined {
  const card = kit.definition(choice?.card?.name);
  if (choice === undefined || card === undefined) return choice;
  const art = kit.art(card.id);
  const { icon = art.icon, color = art.color, image = card.image } = choice;
  return { ...choice, icon, color, image, about: { ...card.look.about, ...choice.about } };
}

function Lock({ children }: { readonly children: string }): ReactNode {
  return (
    <span className="lock">
      <Glyph name="lock" />
      {children}
    </span>
  );
}

function Portrait({
  entry: { name, about, look, lock },
  id,
}: {
  readonly entry: Entry;
  readonly id: string;
}): ReactNode {
  const { siteId, rules } = useKit();
  const sprite = look?.image === undefined ? rules.about.table.sprites?.[look?.card?.name ?? ""] : undefined;
  const picture = mediaUrl(siteId, sprite?.image ?? look?.image);
  return (
    <>
      <span className="portrait-art">
        {picture === undefined && <Illustration name={look?.icon} />}
        {picture && (sprite ? <Sprite url={picture} sprite={sprite} /> : <img src={picture} alt="" />)}
        <Glyph name="check" />
      </span>
      <strong>{name}</strong>
      <small id={id}>{lock === undefined ? about : <Lock>{lock}</Lock>}</small>
    </>
  );
}

interface OptionPickerProps {
  readonly option: MatchOption;
  readonly value: ParamValue | undefined;
  readonly locked: readonly Unlock[];
  onChange(value: ParamValue): void;
}

/** One of a game's options, as radio buttons. A choice that is locked says how to earn it. */
export function OptionPicker({ option, value, locked, onChange }: OptionPickerProps): ReactNode {
  const kit = useKit();
  const group = useId();
  const widget = widgetOf(kit.rules, option);
  const entries = valuesOf(option).map((each, index): Entry => {
    const [look, unlock] = [lookOf(kit, option.choices[index]), lockOn(locked, option.id, index)];
    const [name, about] = [choiceName(kit, option.id, index), kit.wording.text(look?.about ?? {})];
    return { value: each, name, about, look, lock: unlock && howToEarn(kit, unlock) };
  });
  const chosen = entries.findIndex((entry) => entry.value === value);
  const about = [kit.wording.text(option.look.about), widget === "portraits" ? "" : entries[chosen]?.about];
  // A ladder is climbed in order, so only its next rung needs telling.
  const told = entries.filter(({ lock }) => lock).slice(0, { portraits: 0, ladder: 1, switch: undefined }[widget]);
  return (
    <fieldset className={widget} aria-describedby={group}>
      <legend>{lookName(kit, option) || capitalized(option.id)}</legend>
      <div>
        {entries.map((entry, index) => (
          <label
            key={`${entry.value}`}
            data-reached={index <= chosen}
            style={{ "--tint": safeColor(entry.look?.color), "--rise": index / Math.max(entries.length - 1, 1) }}
          >
            <input
              type="radio"
              name={group}
              aria-label={entry.name}
              aria-describedby={widget === "portraits" ? `${group}${index}` : undefined}
              checked={index === chosen}
              // A link may have chosen it.
              disabled={entry.lock !== undefined && index !== chosen}
              onChange={() => onChange(entry.value)}
            />
            {widget === "portraits" ? (
              <Portrait entry={entry} id={`${group}${index}`} />
            ) : (
              entry.lock && <Glyph name="lock" />
            )}
            {widget === "switch" && entry.name}
            {widget === "ladder" && !entry.lock && index}
          </label>
        ))}
      </div>
      <p id={group} className="muted">
        {widget === "ladder" && <strong>{entries[chosen]?.name}</strong>}
        {about.filter(Boolean).join(" ")}
        {told.map(({ name, lock }) => (
          <Lock key={name}>{`${name}: ${lock}`}</Lock>
        ))}
      </p>
    </fieldset>
  );
}
