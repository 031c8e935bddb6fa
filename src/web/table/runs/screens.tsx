// What takes the board's place between fights: the map, or the screen of an open scope.
import type { ReactNode } from "react";
import type { View } from "../../../engine/view.types.ts";
import { Illustration } from "../../ui/icon.tsx";
import { safeColor } from "../../ui/theme.ts";
import { Portrait } from "../cards/card-face.tsx";
import { isPiece } from "../choosing/routes.ts";
import { StepButton } from "../choosing/step-button.tsx";
import { isCard } from "../choosing/tray.tsx";
import { useChoosing } from "../choosing/use-choosing.ts";
import { useFrame } from "../frame-context.ts";
import { type Kit, useKit } from "../kit.ts";
import { chapterOf } from "../layout/chapters.ts";
import type { PlacedZone } from "../layout/placement.ts";
import { screenOf } from "../layout/screen.ts";
import { promptOf, sentences } from "../reading/descriptions.ts";
import type { BoardProps } from "../widget-context.ts";
import { Zone } from "../widgets/zone.tsx";
import { Service } from "./choices.tsx";
import { MapSheet } from "./map.tsx";

const MOST_NEWS = 4;

/** The latest lines of the log since the scope began, which tell what a random step gave. */
function newsOf({ wording }: Kit, { log, seat }: View, scope: string): string[] {
  const start = log.findLastIndex((event) => event.type === "scope" && event.scope === scope);
  const since = start < 0 ? [] : log.slice(start + 1);
  const deeds = since.slice(since.findLastIndex(({ type }) => type === "scope") + 1);
  return [...new Set(deeds.flatMap((event) => wording.event(event, seat) ?? []))].slice(-MOST_NEWS);
}

function storyOf(zones: readonly PlacedZone[]): string | undefined {
  return zones.flatMap(({ widget, zone }) => (widget === "story" ? zone.entities : []))[0]?.definition;
}

/** The name and the `about` of the story that is being told, or else of the scope. */
function titleOf(kit: Kit, scope: string, zones: readonly PlacedZone[]): [name: string, about: string | undefined] {
  const story = storyOf(zones);
  const [group, id] = story === undefined ? (["scope", scope] as const) : (["definition", story] as const);
  return [kit.label(group, id), kit.wording.reminder(group, id)];
}

/** The answers that are neither on the screen nor cards. */
function Buttons(): ReactNode {
  const { rules } = useKit();
  const { first, pieces } = useChoosing();
  const services = rules.actions.filter(({ id }) => rules.about.table.actions?.[id]?.price !== undefined);
  const steps = first.filter(
    (step) => !isPiece(step, pieces) && !isCard(step) && !services.some(({ id }) => step.key === `action:${id}`),
  );
  return (
    <div className="screen-buttons">
      {services.map((action) => (
        <Service key={action.id} action={action} />
      ))}
      <div className="button-row actions">
        {steps.map((step) => (
          <StepButton key={step.key} step={step} primary={step.type === "action"} />
        ))}
      </div>
    </div>
  );
}

function ScopeScreen({ scope, zones, onOpen }: Omit<BoardProps, "covered"> & { readonly scope: string }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { first, pieces } = useChoosing();
  const { choice } = view;
  const filled = zones.filter(({ place, zone }) => place === "screen" && zone.entities.length > 0);
  const subject = storyOf(zones);
  const [name, about] = titleOf(kit, scope, zones);
  const look = kit.rules.scopes.find((each) => each.id === scope)?.look;
  const picked = (placed: PlacedZone): boolean =>
    placed.zone.entities.some((entity) => first.some(({ key }) => key === `entity:${entity.id}`));
  const asks =
    choice !== undefined && choice.type !== "offer" && !first.some((step) => isCard(step) && !isPiece(step, pieces));
  const isFaceUp = ({ zone }: PlacedZone): boolean => zone.entities.some(({ definition }) => definition !== undefined);
  // A pick among one zone's entities has the screen to itself, and face-down cards wait until they are asked for.
  const drawn = filled.filter(
    (placed) =>
      placed.widget === "outcome" ||
      (placed.widget !== "story" && (picked(placed) || (choice?.type !== "pick" && isFaceUp(placed)))),
  );
  const draw = (placed: PlacedZone): ReactNode => <Zone key={placed.id} placed={placed} onOpen={onOpen} />;
  const news = newsOf(kit, view, scope);

  return (
    <section
      className="screen"
      data-scope={scope}
      data-story={subject !== undefined}
      aria-label={name}
      style={{ "--tint": subject === undefined ? safeColor(look?.color) : kit.art(subject).color }}
    >
      <div className="screen-picture">
        {subject === undefined ? <Illustration name={look?.icon} /> : <Portrait definition={subject} />}
      </div>
      <div className="screen-words">
        <h2>{name}</h2>
        <p>{about}</p>
      </div>
      <div className="screen-body">
        {drawn.filter(({ widget }) => widget === "outcome").map(draw)}
        {news.length > 0 && (
          <ul className="news" aria-label={kit.words.log}>
            {news.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
        {asks && <h3>{promptOf(kit, view, choice)}</h3>}
        {drawn.filter(({ widget }) => widget !== "outcome").map(draw)}
        <Buttons />
      </div>
    </section>
  );
}

function MapScreen({ placed }: { readonly placed: PlacedZone }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const chapter = chapterOf(kit, view);
  return (
    <section className="map-screen" aria-label={kit.label("zone", placed.id)}>
      <div className="map-title">
        {chapter && <p>{`${kit.label("scope", chapter.scope)} ${chapter.count}`}</p>}
        <h2>{chapter?.name ?? kit.label("zone", placed.id)}</h2>
        <p>{view.choice && promptOf(kit, view, view.choice)}</p>
        <Buttons />
      </div>
      <MapSheet placed={placed} pickable />
    </section>
  );
}

export function Screens({ zones, covered, onOpen }: BoardProps): ReactNode {
  const kit = useKit();
  const screen = screenOf(kit, useFrame(), zones);
  // It is always on the page, so that it can wait for the last blow of a fight before it fades in.
  return (
    <div className="screens" data-open={screen !== undefined} inert={covered}>
      <p className="visually-hidden" role="status">
        {screen?.type === "scope" && sentences(titleOf(kit, screen.scope, zones))}
      </p>
      {screen?.type === "map" && <MapScreen placed={screen.placed} />}
      {screen?.type === "scope" && (
        <ScopeScreen key={screen.scope} scope={screen.scope} zones={zones} onOpen={onOpen} />
      )}
    </div>
  );
}
