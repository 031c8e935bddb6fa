import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useOfflineState } from "../offline/offline.ts";
import { useKit } from "../table/kit.ts";
import { hasMusic } from "../table/sound/use-music.ts";
import { useSpeaker } from "../table/sound/use-speaker.ts";
import { useSeenTips } from "../tutorial/seen.ts";
import { Switch } from "../ui/switch.tsx";
import { LanguageAndSound, OnOff, Volume } from "./controls.tsx";
import { SPEEDS, useSettings } from "./settings.tsx";

/** Plays a sound at each new volume, so that it can be set by ear. */
function useSample(volume: number): void {
  const speak = useSpeaker();
  const heard = useRef(volume);
  const sample = useEffectEvent(() => speak("chime"));
  useEffect(() => {
    if (heard.current !== volume) sample();
    heard.current = volume;
  }, [volume]);
}

function Tips(): ReactNode {
  const { words, tips, change } = useSettings();
  const [, setSeen] = useSeenTips(useKit().rules.about.id);
  const [again, setAgain] = useState(false);
  function replay(): void {
    setSeen([]);
    change({ tips: true });
    setAgain(true);
  }
  return (
    <div className="setting-pair">
      <OnOff label={words.tips} value={tips} onChange={(on) => change({ tips: on })} />
      <button type="button" className="button" onClick={replay}>
        {words.tipsAgain}
      </button>
      <output className="copy-report">{again && words.tipsWillShow}</output>
    </div>
  );
}

export function SettingsPage(): ReactNode {
  const { words, soundVolume, musicVolume, speed, reducedMotion, change } = useSettings();
  const { rules } = useKit();
  const { kept, install } = useOfflineState();
  useSample(soundVolume);
  return (
    <>
      <LanguageAndSound />
      <div className="setting-pair">
        <Volume label={words.soundVolume} value={soundVolume} onChange={(level) => change({ soundVolume: level })} />
        {hasMusic(rules) && (
          <Volume label={words.musicVolume} value={musicVolume} onChange={(level) => change({ musicVolume: level })} />
        )}
      </div>
      <Switch
        label={words.speed}
        value={speed}
        options={SPEEDS.map((value) => [value, words.speeds[value]])}
        onChange={(value) => change({ speed: value })}
      />
      <OnOff label={words.reducedMotion} value={reducedMotion} onChange={(on) => change({ reducedMotion: on })} />
      {rules.about.tutorial.length > 0 && <Tips />}
      <div className="offline-state" data-state={kept}>
        <output>{words.offline[kept]}</output>
        {install && (
          <button type="button" className="button" onClick={install}>
            {words.install}
          </button>
        )}
        <a className="button quiet" href="licences.txt" target="_blank" rel="noopener">
          {words.licences}
        </a>
      </div>
    </>
  );
}
