import type { ReactNode } from "react";
import { BACK, faceNameOf } from "../../../lang/looks/faces.ts";
import type { TextPart } from "../../../lang/wording/wording.types.ts";
import { mediaUrl } from "../../game-files.ts";
import { Icon, Illustration } from "../../ui/icon.tsx";
import { useFrame } from "../frame-context.ts";
import { useKit } from "../kit.ts";
import { isTile, TileCard } from "../rack/tile-face.tsx";
import { kindLabel, shownTags } from "../reading/descriptions.ts";
import { forecastOf } from "../reading/forecasts.ts";
import { readingsOf, type Shown } from "../reading/readings.ts";
import { Badges, Gem } from "../widgets/stats.tsx";
import { Corners, cornersOf } from "./card-numbers.tsx";
import { Holdings } from "./chip.tsx";
import { Declared } from "./declared.tsx";
import { faceOf, PlayingCard } from "./playing-card.tsx";
import { Sprite } from "./sprite.tsx";

export function CardText({ parts }: { readonly parts: readonly TextPart[] }): ReactNode {
  return parts.map((part, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a text are never reordered
    <span key={index} className={part.type} data-trend={part.type === "number" ? part.trend : undefined}>
      {part.text}
    </span>
  ));
}

/** A longer text takes room from the art. */
const WORDY = 80;

/** How much to shrink a text so that it fits where `roomy` characters do. */
function shrinkage(length: number, roomy: number, lines: "one" | "many"): number {
  const share = Math.min(1, roomy / Math.max(length, 1));
  return Math.max(0.58, lines === "one" ? share : Math.sqrt(share));
}

/** The author's own sprite or picture of a definition, or else its icon. */
export function Portrait({ definition }: { readonly definition: string }): ReactNode {
  const kit = useKit();
  const { sprites } = kit.rules.about.table;
  const sprite = sprites?.[definition] ?? sprites?.[kit.definition(definition)?.base ?? ""];
  const picture = mediaUrl(kit.siteId, sprite?.image ?? kit.definition(definition)?.image);
  if (sprite && picture !== undefined) return <Sprite url={picture} sprite={sprite} />;
  return picture === undefined ? (
    <Illustration name={kit.art(definition).icon} />
  ) : (
    <img src={picture} alt="" draggable={false} />
  );
}

export function Tags({ definition }: { readonly definition: string }): ReactNode {
  const kit = useKit();
  const kind = kindLabel(kit, definition);
  return (
    <span className="card-tags">
      {kind && <span className="card-kind">{kind}</span>}
      {shownTags(kit, definition).map(({ id, look }) => (
        <span key={id}>
          <Icon name={look.icon} />
          <span>{kit.label("tag", id)}</span>
        </span>
      ))}
    </span>
  );
}

export function CardBack(): ReactNode {
  const { rules, layout } = useKit();
  const usual = (
    <span className="card back">
      <Icon name={layout.theme.emblem} />
    </span>
  );
  return rules.about.table.faces?.[BACK] ? <Declared>{usual}</Declared> : usual;
}

export function CardFace({ shown }: { readonly shown: Shown }): ReactNode {
  const kit = useKit();
  const definition = kit.definition(shown.definition);
  const usual = <UsualFace shown={shown} />;
  return definition && faceNameOf(kit.rules, definition) ? <Declared shown={shown}>{usual}</Declared> : usual;
}

function UsualFace({ shown }: { readonly shown: Shown }): ReactNode {
  const kit = useKit();
  const { view } = useFrame();
  const { definition } = shown;
  if (definition === undefined) return <CardBack />;
  const face = faceOf(kit, shown);
  if (face) return <PlayingCard shown={shown} face={face} />;
  if (isTile(kit, definition)) return <TileCard shown={shown} />;
  const { color, frame, shape, upgraded, sign } = kit.art(definition);
  const name = kit.label("definition", definition);
  const parts = kit.wording.card(definition, forecastOf(shown));
  const textLength = parts.reduce((length, { text }) => length + text.length, 0);
  const readings = readingsOf(kit, view.params, shown);
  const gem = readings.find(({ widget }) => widget === "gem");
  const corners = cornersOf(readings);
  const wordy = corners.length > 0 || textLength > WORDY;

  return (
    <span
      className="card"
      data-frame={frame}
      data-shape={shape}
      data-upgraded={upgraded}
      data-wordy={wordy}
      style={{ "--tint": color }}
    >
      <span className="card-art">
        <Portrait definition={definition} />
        <Badges holder={shown} readings={readings.filter((reading) => reading !== gem && !corners.includes(reading))} />
        <Tags definition={definition} />
      </span>
      <span className="card-name" style={{ "--fit": shrinkage(name.length, 13, "one") }}>
        <span>{name}</span>
      </span>
      {textLength > 0 && (
        <span className="card-text" style={{ "--fit": shrinkage(textLength, wordy ? 50 : 37, "many") }}>
          <span>
            <CardText parts={parts} />
          </span>
        </span>
      )}
      <Holdings shown={shown} />
      <Corners shown={shown} corners={corners} />
      {gem && sign !== "" && (sign || gem.value !== 0 || kit.definition(definition)?.stats[gem.stat] !== undefined) && (
        <Gem reading={gem} sign={sign} />
      )}
    </span>
  );
}
