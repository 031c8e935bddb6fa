// A player downloads only the widgets that their game uses.
import { type ReactNode, useEffect, useState } from "react";
import { messageOf } from "../message-of.ts";
import { LoadError } from "../ui/load-error.tsx";
import { type Kit, useKit } from "./kit.ts";
import type { ZoneWidget } from "./layout/layout.ts";
import { hasRunBar } from "./layout/screen.ts";
import { WidgetContext, type Widgets } from "./widget-context.ts";

type Need = ZoneWidget | "scoreboard" | "run";

const troops = (): Promise<Widgets> =>
  import("./duel/troops.tsx").then(({ Troops }) => ({ troops: Troops, tiles: Troops, groups: Troops }));

const run = (): Promise<Widgets> => import("./runs/widgets.ts").then(({ RUN_WIDGETS }) => RUN_WIDGETS);

const LOADERS: Partial<Record<Need, () => Promise<Widgets>>> = {
  banners: () => import("./scoring/banners.tsx").then(({ Banners }) => ({ banners: Banners })),
  cascades: () => import("./classic/patience.tsx").then(({ PATIENCE_WIDGETS }) => PATIENCE_WIDGETS),
  compass: () => import("./classic/compass.tsx").then(({ Compass }) => ({ Board: Compass })),
  heap: () => import("./classic/heap.tsx").then(({ Heap }) => ({ heap: Heap })),
  chart: () => import("./scoring/chart.tsx").then(({ Chart }) => ({ chart: Chart })),
  belt: run,
  choices: run,
  free: () => import("./free/board.tsx").then(({ FreeBoard }) => ({ Board: FreeBoard })),
  groups: troops,
  map: run,
  outcome: run,
  run,
  trinkets: run,
  wares: run,
  picker: () => import("./scoring/picker.tsx").then(({ Picker }) => ({ picker: Picker })),
  plates: () => import("./duel/board.tsx").then(({ Duel }) => ({ Board: Duel })),
  plays: () => import("./duel/plays.tsx").then(({ Plays }) => ({ plays: Plays })),
  rack: () => import("./rack/rack.tsx").then(({ Rack }) => ({ rack: Rack })),
  route: () => import("./widgets/route.tsx").then(({ Route }) => ({ route: Route })),
  scoreboard: () => import("./scoring/scoreboard.tsx").then(({ Scoreboard }) => ({ Scoreboard })),
  seats: () => import("./round/board.tsx").then(({ Round }) => ({ Board: Round })),
  sets: () => import("./round/sets.tsx").then(({ Sets }) => ({ sets: Sets })),
  shop: () => import("./scoring/shop.tsx").then(({ Shop }) => ({ shop: Shop })),
  slots: () => import("./scoring/slots.tsx").then(({ Slots }) => ({ slots: Slots })),
  spotlight: () => import("./widgets/spotlight.tsx").then(({ Spotlight }) => ({ spotlight: Spotlight })),
  stacks: () => import("./duel/stacks.tsx").then(({ Stacks }) => ({ stacks: Stacks })),
  supply: () => import("./round/supply.tsx").then(({ Supply }) => ({ supply: Supply })),
  tally: () => import("./widgets/tally.tsx").then(({ Tally }) => ({ tally: Tally })),
  tiles: troops,
  track: () => import("./duel/track.tsx").then(({ Track }) => ({ track: Track })),
  trick: () => import("./classic/trick.tsx").then(({ Trick }) => ({ trick: Trick })),
  troops,
};

const loaded = new Map<Need, Widgets | undefined>();

function needsOf({ rules, layout }: Kit): Need[] {
  const { scoreboard, screens, upgrading, scopes = {} } = rules.about.table;
  const isRun = screens || upgrading || Object.values(scopes).some(({ chapters }) => chapters) || hasRunBar(rules);
  const needs: (Need | undefined)[] = [
    ...rules.zones.map(({ id }) => layout.zone(id).widget),
    scoreboard && "scoreboard",
    isRun ? "run" : undefined,
  ];
  return needs.flatMap((need) => (need !== undefined && need in LOADERS ? need : []));
}

/** Holds its children back until the game's widgets have come, so that no table is drawn in part. */
export function WithWidgets({ children }: { readonly children: ReactNode }): ReactNode {
  const kit = useKit();
  const [, setArrivals] = useState(0);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const missing = needsOf(kit).filter((need) => !loaded.has(need));
    Promise.all(missing.map(async (need) => loaded.set(need, await LOADERS[need]?.()))).then(
      () => setArrivals((count) => count + 1),
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, [kit]);

  const needs = needsOf(kit);
  if (!needs.every((need) => loaded.has(need))) return failure !== undefined && <LoadError message={failure} />;
  return <WidgetContext value={Object.assign({}, ...needs.map((need) => loaded.get(need)))}>{children}</WidgetContext>;
}
