import { createContext, type ReactNode, use, useId } from "react";
import { STAND_IN } from "../../lang/looks/art.ts";
import type { Icons } from "../../site/site.types.ts";

export const IconsContext = createContext<Icons>({});

export function iconPath(icons: Icons, name: string | undefined): string {
  return (name !== undefined && Object.hasOwn(icons, name) ? icons[name] : undefined) ?? STAND_IN;
}

interface IconProps {
  readonly name: string | undefined;
}

/** Flat, in the colour of the text around it. */
export function Icon({ name }: IconProps): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={iconPath(use(IconsContext), name)} />
    </svg>
  );
}

/** Outlined and lit from above, in the `--tint` around it. */
export function Illustration({ name }: IconProps): ReactNode {
  const gradient = useId();
  return (
    <svg className="illustration" viewBox="-16 -16 544 544" aria-hidden="true">
      <linearGradient id={gradient} x1="0.3" y1="0" x2="0.7" y2="1">
        <stop offset="0" className="lit" />
        <stop offset="0.5" className="midtone" />
        <stop offset="1" className="shaded" />
      </linearGradient>
      <path d={iconPath(use(IconsContext), name)} fill={`url(#${gradient})`} />
    </svg>
  );
}
