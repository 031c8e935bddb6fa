import type { ReactNode } from "react";
import { Switch } from "../ui/switch.tsx";
import { LANGUAGES } from "../words/languages.ts";
import { useSettings } from "./settings.tsx";

interface SettingProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

export function OnOff(props: SettingProps<boolean>): ReactNode {
  const { words } = useSettings();
  return (
    <Switch
      {...props}
      options={[
        [true, words.on],
        [false, words.off],
      ]}
    />
  );
}

function SoundSwitch(): ReactNode {
  const { words, muted, change } = useSettings();
  return <OnOff label={words.sound} value={!muted} onChange={(on) => change({ muted: !on })} />;
}

export function Volume({ label, value, onChange }: SettingProps<number>): ReactNode {
  const percent = new Intl.NumberFormat(useSettings().language, { style: "percent" }).format(value);
  return (
    <label className="volume" style={{ "--progress": value }}>
      <span>{label}</span>
      <span aria-hidden="true">{percent}</span>
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={value}
        aria-valuetext={percent}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </label>
  );
}

export function LanguageSwitch(): ReactNode {
  const { words, language, change } = useSettings();
  const options = Object.entries(LANGUAGES).map(([code, { name }]) => [code, name] as const);
  return (
    <Switch<string>
      label={words.language}
      value={language}
      options={options}
      onChange={(code) => change({ language: code })}
    />
  );
}

/** The two settings that every menu has at hand. */
export function LanguageAndSound(): ReactNode {
  return (
    <div className="setting-pair">
      <LanguageSwitch />
      <SoundSwitch />
    </div>
  );
}
