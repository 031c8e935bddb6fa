// How cards in play stand, and which of them point at each other, by the stats that have a `pose`.
import type { EntityView, View } from "../../../engine/view.types.ts";
import type { StatLayout } from "../../../lang/table/schema.ts";
import type { Frame } from "../../match/frame.ts";
import type { Kit } from "../kit.ts";

type Pose = NonNullable<StatLayout["pose"]>;

/** The first of its stats that has this pose and is not 0. */
export function poseOf({ layout }: Kit, { stats }: EntityView, pose: Pose): [stat: string, value: number] | undefined {
  return Object.entries(stats).find(([stat, value]) => value !== 0 && layout.stat(stat).pose === pose);
}

export function pointedAt(kit: Kit, frame: Frame, entity: EntityView, pose: Pose): EntityView | undefined {
  const id = poseOf(kit, entity, pose)?.[1];
  return id === undefined ? undefined : frame.entities.get(id);
}

export function posing(kit: Kit, frame: Frame, pose: Pose): EntityView[] {
  return [...frame.entities.values()].filter((entity) => poseOf(kit, entity, pose) !== undefined);
}

/** What waits on the stacks, from the first that was put there. */
export function waitingPlays({ layout }: Kit, { table }: View): EntityView[] {
  return Object.entries(table.zones).flatMap(([id, zone]) => (layout.zone(id).widget === "plays" ? zone.entities : []));
}
