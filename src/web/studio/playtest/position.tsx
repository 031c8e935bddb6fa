import { type ReactNode, useState } from "react";
import type { ZoneRef } from "../../../engine/view.types.ts";
import type { Edit, Scene } from "../../../lab/playtest/playtest.types.ts";
import { useKit } from "../../table/kit.ts";
import { EditingContext, Holdings, zonesOf } from "./holdings.tsx";
import { describeObstacle, nameOf } from "./phrases.ts";
import { AddDialog, EntityDialog, everythingIn } from "./position-dialogs.tsx";
import type { Session } from "./session.ts";
import { usePlaytestWords } from "./words.ts";

interface PositionProps {
  readonly session: Session;
  readonly scene: Scene;
  readonly complaint: string | undefined;
  onComplain(complaint: string | undefined): void;
}

/** Every stat and zone of the match, hidden or not. Each change is a step, which can be taken back like a move. */
export function Position({ session, scene, complaint, onComplain }: PositionProps): ReactNode {
  const [kit, words] = [useKit(), usePlaytestWords()];
  const [inspected, inspect] = useState<number>();
  const [adding, setAdding] = useState<ZoneRef>();
  const [steps, setSteps] = useState("");
  const {
    overview: table,
    view: { seat },
  } = scene;
  const entity = inspected === undefined ? undefined : everythingIn(table).find(({ id }) => id === inspected);
  // A card that has left its zone has a new id, and a step back must not bring its dialog up again.
  if (inspected !== undefined && entity === undefined) inspect(undefined);
  const players = (table.zones.players ?? []).toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  const holders = [...players, table].filter((holder) => zonesOf(holder).length + Object.keys(holder.stats).length > 0);

  async function edit(change: Edit): Promise<boolean> {
    onComplain(undefined);
    const obstacle = await session.edit(change);
    if (obstacle) onComplain(obstacle.type === "ended" ? words.ended : describeObstacle(kit, words, obstacle));
    return obstacle === undefined;
  }

  function addTo(zone: ZoneRef): void {
    inspect(undefined);
    setAdding(zone);
  }

  return (
    <EditingContext value={{ seat, edit, inspect, addTo }}>
      {holders.map((holder) => (
        <section key={holder.id} className="playtest-holder" aria-label={nameOf(kit, words, holder)}>
          <h2>{nameOf(kit, words, holder)}</h2>
          <Holdings entity={holder} />
        </section>
      ))}
      <form
        className="playtest-row playtest-steps"
        onSubmit={async (event) => {
          event.preventDefault();
          if (steps.trim() !== "" && (await edit({ type: "steps", text: steps, seat }))) setSteps("");
        }}
      >
        <label className="st-field">
          <span>{words.steps}</span>
          <input
            value={steps}
            spellCheck={false}
            autoCapitalize="off"
            onChange={({ target }) => setSteps(target.value)}
          />
        </label>
        <button type="submit" className="st-button">
          {words.run}
        </button>
      </form>
      {entity && (
        <EntityDialog
          key={entity.id}
          entity={entity}
          table={table}
          complaint={complaint}
          onClose={() => inspect(undefined)}
        />
      )}
      {adding && <AddDialog zone={adding} onClose={() => setAdding(undefined)} />}
    </EditingContext>
  );
}
