import { type ReactNode, use, useId } from "react";
import type { Theme } from "../../lang/table/schema.ts";
import { mediaUrl } from "../game-files.ts";
import { IconsContext, iconPath } from "./icon.tsx";

const HORIZON = 470;

/** The same on every visit, and irregular enough to pass for nature. */
function scatter(index: number): number {
  const value = Math.sin(index * 127.1 + 11.3) * 43758.5453;
  return value - Math.floor(value);
}

function ridge(layer: number, height: number, peaks: number): string {
  const points = Array.from({ length: peaks * 4 + 1 }, (_, index) => {
    const x = index / (peaks * 4);
    const swell = Math.abs(Math.sin(x * peaks * 1.6 + layer * 2));
    // Low in the middle, where the light is, and high at the sides.
    const valley = 0.3 + Math.abs(x - 0.5) * 1.5;
    const rise = height * valley * (1.05 - 0.65 * swell + 0.2 * scatter(index + layer * 100));
    return `${Math.round(x * 1600)} ${Math.round(HORIZON - rise)}`;
  });
  return `M0 ${HORIZON + 20}L${points.join("L")}V${HORIZON + 20}z`;
}

const RIDGES = [ridge(1, 270, 9), ridge(2, 170, 12), ridge(3, 85, 15)];
const STARS = Array.from({ length: 70 }, (_, index) => ({
  x: scatter(index) * 1600,
  y: scatter(index + 300) * 280,
  radius: 0.5 + scatter(index + 600) * 1.1,
}));
/** Where scenery stands, and how tall. */
const PLOTS = [
  [40, 230],
  [1400, 250],
  [905, 78],
  [1520, 190],
  [150, 140],
  [640, 84],
  [-30, 150],
  [975, 52],
] as const;
const MOTES = Array.from({ length: 14 }, (_, index) => index);

function Landscape({ scenery = [] }: Pick<Theme, "scenery">): ReactNode {
  const icons = use(IconsContext);
  const id = useId();
  return (
    <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <radialGradient id={`${id}glow`}>
        <stop offset="0" className="glow" />
        <stop offset="1" className="glow" stopOpacity="0" />
      </radialGradient>
      <linearGradient id={`${id}ground`} x2="0" y2="1">
        <stop offset="0" className="ground-far" />
        <stop offset="0.3" className="ground-near" />
        <stop offset="0.75" className="floor" />
      </linearGradient>
      {STARS.map(({ x, y, radius }) => (
        <circle key={x} cx={x} cy={y} r={radius} fill="#fff" opacity={0.75 - y / 400} />
      ))}
      <ellipse cx="800" cy={HORIZON - 60} rx="620" ry="320" fill={`url(#${id}glow)`} opacity="0.6" />
      <circle className="sun" cx="800" cy={HORIZON - 88} r="74" />
      {RIDGES.map((path, layer) => (
        <path key={path} d={path} className={`ridge-${layer}`} />
      ))}
      {scenery.length > 0 &&
        PLOTS.map(([x, size], index) => (
          <path
            key={x}
            className="scenery"
            d={iconPath(icons, scenery[index % scenery.length])}
            transform={`translate(${x} ${HORIZON + 8 - size * 0.94}) scale(${size / 512})`}
          />
        ))}
      <path d={`M0 ${HORIZON}q400 -14 800 -4t800 0V900H0z`} fill={`url(#${id}ground)`} />
      <ellipse cx="800" cy={HORIZON + 70} rx="720" ry="85" fill={`url(#${id}glow)`} opacity="0.17" />
    </svg>
  );
}

/** A bank of cloud as wide as the drawing, whose ends meet so that it can drift for ever. */
function bank(layer: number, top: number, puffs: number): string {
  const widths = Array.from({ length: puffs }, (_, index) => 0.45 + scatter(index + layer * 50));
  const unit = 1600 / widths.reduce((sum, width) => sum + width);
  const level = (index: number): number => top + 46 * scatter((index % puffs) + layer * 70 + 9);
  const arcs = widths.map((width, index) => {
    const [across, down] = [width * unit, level(index + 1) - level(index)];
    const radius = Math.round(Math.hypot(across, down) * 0.6);
    return `a${radius} ${radius} 0 0 1 ${across.toFixed(2)} ${down.toFixed(2)}`;
  });
  return `M0 ${level(0)}${arcs.join("").repeat(2)}V900H0z`;
}

const BANKS = [bank(1, 560, 26), bank(2, 640, 18), bank(3, 730, 13), bank(4, 830, 9)];

function Clouds(): ReactNode {
  return (
    <div className="backdrop clouds">
      <i className="sun" />
      {BANKS.map((path, layer) => (
        <svg key={path} viewBox="0 500 3200 400" aria-hidden="true" style={{ "--layer": layer }}>
          <path d={path} />
        </svg>
      ))}
    </div>
  );
}

const FLAKES = Array.from({ length: 22 }, (_, index) => index);

function Painted({ picture, weather }: Pick<Theme, "weather"> & { readonly picture: string }): ReactNode {
  if (weather === undefined) return <img className="backdrop" src={picture} alt="" />;
  return (
    <div className="backdrop painted" data-weather={weather}>
      <img src={picture} alt="" />
      {FLAKES.map((index) => (
        <i key={index} className="mote" style={{ "--x": scatter(index + 40), "--phase": scatter(index + 80) }} />
      ))}
    </div>
  );
}

export function Backdrop({ siteId, theme = {} }: { readonly siteId: string; readonly theme?: Theme }): ReactNode {
  const picture = mediaUrl(siteId, theme.image);
  if (picture !== undefined) return <Painted picture={picture} weather={theme.weather} />;
  if (theme.backdrop === "clouds") return <Clouds />;
  if (theme.backdrop !== "landscape") return <div className="backdrop felt" />;
  return (
    <div className="backdrop landscape">
      <Landscape scenery={theme.scenery} />
      {MOTES.map((index) => (
        <i key={index} className="mote" style={{ "--x": scatter(index + 40), "--phase": scatter(index + 80) }} />
      ))}
    </div>
  );
}
