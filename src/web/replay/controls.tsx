import type { ReactNode } from "react";
import { useSettings } from "../settings/settings.tsx";
import { useKit } from "../table/kit.ts";
import { ToolButton } from "../ui/tool-button.tsx";
import { captionOf } from "./caption.ts";
import type { Moment, Reel } from "./reel.ts";
import { RATES, type Transport } from "./use-transport.ts";
import { useReplayWords } from "./words.ts";

interface ControlsProps {
  readonly reel: Reel;
  readonly moment: Moment;
  readonly transport: Transport;
}

function Scrubber({ reel, moment: { position }, transport }: ControlsProps): ReactNode {
  const { outOf } = useKit().words;
  const { moves } = reel.replay;
  const total = moves.length;
  const interventions = moves.flatMap((move, index) => ("script" in move ? index + 1 : []));
  return (
    <div className="replay-scrubber">
      <div style={{ "--at": position / Math.max(total, 1) }}>
        {interventions.map((at) => (
          <i key={at} style={{ "--at": at / total }} />
        ))}
        <input
          type="range"
          max={total}
          value={position}
          aria-label={useReplayWords().position}
          aria-valuetext={outOf(position, total)}
          onChange={({ target }) => transport.goTo(target.valueAsNumber)}
          // The page's shortcuts leave a field alone.
          onKeyDown={(event) => {
            if (!event.ctrlKey && !event.metaKey && !event.altKey && transport.press(event.key)) event.preventDefault();
          }}
        />
      </div>
      <span aria-hidden="true" style={{ minWidth: `${outOf(total, total).length}ch` }}>
        {outOf(position, total)}
      </span>
    </div>
  );
}

/** The bar under the table: the move in words, and all the ways to get about. */
export function Controls({ reel, moment, transport }: ControlsProps): ReactNode {
  const kit = useKit();
  const words = useReplayWords();
  const numbers = new Intl.NumberFormat(useSettings().language);
  const { playing, rate, goTo } = transport;
  const { position, frame } = moment;
  const { moves, options } = reel.replay;
  const { marks, move, effects } = captionOf(kit, words, reel, moment);
  const seats = Array.from({ length: options.players }, (_, seat) => seat);
  const jump = (name: "first" | "back" | "forward" | "last", to: number): ReactNode => {
    const stays = to === position || to < 0 || to > moves.length;
    return <ToolButton glyph={name} label={words[name]} aria-disabled={stays} onClick={() => goTo(to)} />;
  };

  return (
    <section className="replay-bar" aria-label={words.controls}>
      {/* While it plays, moves come faster than a screen reader can say them. */}
      <p className="replay-caption" aria-live={playing ? "off" : "polite"} aria-atomic="true">
        {marks.map((mark) => (
          <mark key={mark}>{mark}</mark>
        ))}{" "}
        <strong>{move}</strong> <span>{effects}</span>
      </p>
      <div className="replay-buttons">
        {jump("first", 0)}
        {jump("back", position - 1)}
        <ToolButton
          className="replay-play"
          glyph={playing ? "pause" : "play"}
          label={playing ? words.pause : words.play}
          onClick={transport.toggle}
        />
        {jump("forward", position + 1)}
        {jump("last", moves.length)}
      </div>
      <Scrubber reel={reel} moment={moment} transport={transport} />
      <div className="replay-choices">
        <select aria-label={words.speed} value={rate} onChange={({ target }) => transport.setRate(+target.value)}>
          {RATES.map((each) => (
            <option key={each} value={each}>{`${numbers.format(each)}×`}</option>
          ))}
        </select>
        {seats.length > 1 && (
          <select
            aria-label={words.seat}
            value={frame.view.seat}
            onChange={({ target }) => reel.viewFrom(+target.value)}
          >
            {seats.map((seat) => (
              <option key={seat} value={seat}>
                {kit.words.seat(seat + 1)}
              </option>
            ))}
          </select>
        )}
      </div>
    </section>
  );
}
