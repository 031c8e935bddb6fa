import type { ReactNode } from "react";
import { ToolButton } from "../../ui/tool-button.tsx";
import type { Session, SessionState } from "./session.ts";
import { usePlaytestWords } from "./words.ts";

interface TransportProps {
  readonly session: Session;
  readonly state: SessionState;
  readonly bot: string | undefined;
}

/** Back and forth through the steps, and on from the last with a bot. */
export function Transport({ session, state: { shown, botPlaying }, bot }: TransportProps): ReactNode {
  const words = usePlaytestWords();
  const { position = 0, length = 0, view } = shown?.scene ?? {};
  const { heading } = session;
  const jump = (glyph: keyof typeof words.transport, to: number): ReactNode => {
    const isStuck = botPlaying || to === heading || to < 0 || to > length;
    return (
      <ToolButton
        glyph={glyph}
        label={words.transport[glyph]}
        aria-disabled={isStuck}
        onClick={() => isStuck || session.seek(to)}
      />
    );
  };
  const canPlay = view?.waitingFor !== undefined && !botPlaying;
  return (
    <div className="playtest-bar">
      <div className="playtest-transport">
        {jump("first", 0)}
        {jump("back", heading - 1)}
        <label>
          <span>{words.stepOf(position, length)}</span>
          <input
            type="range"
            aria-label={words.step}
            max={length}
            value={heading}
            onChange={({ target }) => botPlaying || session.seek(target.valueAsNumber)}
          />
        </label>
        {jump("forward", heading + 1)}
        {jump("last", length)}
      </div>
      {bot !== undefined && (
        <fieldset className="playtest-bot" aria-label={words.botPlays}>
          <span aria-hidden="true">{words.botPlays}</span>
          {(["move", "turn", "end"] as const).map((reach) => (
            <button
              key={reach}
              type="button"
              className="st-button"
              aria-disabled={!canPlay}
              onClick={() => canPlay && session.playOn(bot, reach)}
            >
              {words.reach[reach]}
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
