import type { ReactNode } from "react";
import { Illustration } from "../../ui/icon.tsx";
import { capitalized } from "../../words/languages.ts";
import { useKit } from "../kit.ts";
import { describeReading } from "../reading/descriptions.ts";
import type { Reading } from "../reading/readings.ts";
import { Next, useValues } from "./stats.tsx";

/** Past this many, only the number grows. They are all always on the page, so that each can be seen to come and go. */
const TOKENS = Array.from({ length: 12 }, (_, index) => index);

/** A stat as that many icons: in a row, or flying in a V. */
export function Icons({ reading }: { readonly reading: Reading }): ReactNode {
  const kit = useKit();
  const { now, next } = useValues(reading);
  const { widget, entity, stat, icon, color } = reading;
  const count = Math.max(0, Math.min(Math.floor(now), TOKENS.length));
  return (
    <div
      className={widget}
      role="img"
      aria-label={describeReading(kit, reading)}
      title={kit.wording.reminder("stat", stat)}
      data-holder={entity}
      data-stat={stat}
      style={{ "--tint": color, "--count": count, "--step": `calc(${kit.layout.pace}ms * var(--tempo))` }}
    >
      <span className="tokens">
        {TOKENS.map((index) => (
          <span key={index} className="token" data-present={index < count} style={{ "--index": index }}>
            <Illustration name={icon} />
          </span>
        ))}
      </span>
      <span className="icons-label">
        {capitalized(kit.wording.name("stat", stat, 2))} <b>{now}</b>
        <Next value={next} />
      </span>
    </div>
  );
}
