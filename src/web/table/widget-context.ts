import { type ComponentType, createContext, type ReactNode } from "react";
import type { ZoneWidget } from "./layout/layout.ts";
import type { PlacedZone } from "./layout/placement.ts";

export interface ZoneProps {
  readonly placed: PlacedZone;
  onOpen(pile: PlacedZone): void;
}

export interface BoardProps {
  readonly zones: readonly PlacedZone[];
  /** Takes the board out of reach while something lies over it. */
  readonly covered: boolean;
  onOpen(pile: PlacedZone): void;
}

/** The widgets that only some games use. Those that this game uses are here before its table is drawn. */
export interface Widgets extends Partial<Record<ZoneWidget, ComponentType<ZoneProps>>> {
  /** In place of the usual board. */
  readonly Board?: ComponentType<BoardProps>;
  readonly Scoreboard?: ComponentType;
  readonly RunBar?: ComponentType<Omit<BoardProps, "covered">>;
  readonly Screens?: ComponentType<BoardProps>;
  readonly ChapterLook?: ComponentType;
  readonly Upgrading?: ComponentType<{ readonly children: ReactNode }>;
}

export const WidgetContext = createContext<Widgets>({});
