import { type ReactNode, use } from "react";
import { useKit } from "../kit.ts";
import { PassingContext } from "./use-passing.ts";
import { usePassingWords } from "./words.ts";

/** They come before the game's own actions. */
export function PassingButtons(): ReactNode {
  const passing = use(PassingContext);
  const kit = useKit();
  const words = usePassingWords();
  if (passing === undefined) return null;
  const { chance, alwaysStops } = passing;
  const skip = chance && (
    <button type="button" className="button" title={words.skipAbout} onClick={passing.skipAhead}>
      {words.skip}
    </button>
  );
  // It looks the same whatever that person holds.
  if (chance?.offScreen) {
    return (
      <fieldset className="chance">
        <legend>{words.mayRespond(kit.words.seat(chance.seat + 1))}</legend>
        <button type="button" className="button" onClick={passing.handOver}>
          {words.respond}
        </button>
        {skip}
        <button type="button" className="button primary" onClick={() => passing.act(chance.pass)}>
          {chance.pass.type === "do" && kit.label("action", chance.pass.action)}
        </button>
      </fieldset>
    );
  }
  return (
    <>
      <button
        type="button"
        className="always-stop"
        role="switch"
        aria-checked={alwaysStops}
        title={words.alwaysStopAbout}
        onClick={() => passing.setAlwaysStops(!alwaysStops)}
      >
        {words.alwaysStop}
      </button>
      {skip}
    </>
  );
}
