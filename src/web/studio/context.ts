// What every panel is given.
import { createContext, use, useSyncExternalStore } from "react";
import type { Place } from "../../lang/problems.ts";
import { useProvided } from "../ui/use-provided.ts";
import type { Project } from "./project/project.ts";
import type { ProjectState } from "./project/project.types.ts";

export interface PanelProps {
  /** A panel stays mounted once it has been opened. While it is hidden, it must leave the keyboard alone. */
  readonly active: boolean;
}

/** A place that the user has asked to see. Each request is a new object. */
export interface Target extends Place {
  readonly panel: "cards" | "rules";
}

export interface Studio {
  readonly target: Target | undefined;
  /** Shows a place in the game's files or in the library: on its cell for a sheet, and otherwise in the rules editor. */
  open(place: Place, panel?: Target["panel"]): void;
  /** By its id in `PANELS`. */
  show(panel: string): void;
}

export const ProjectContext = createContext<Project | undefined>(undefined);
export const StudioContext = createContext<Studio | undefined>(undefined);

/** False inside a panel that is hidden. */
export const ShownContext = createContext(true);

const ignoreChanges = () => (): void => undefined;

export function useProject(): Project {
  return useProvided(ProjectContext);
}

/** One part of the project's state. The component is drawn again only when that part changes. */
export function useProjectState<Part extends keyof ProjectState>(part: Part): ProjectState[Part] {
  const project = useProject();
  // The files change at every keystroke, so a hidden panel catches up with them only when it is next drawn.
  const rests = part === "files" && !use(ShownContext);
  return useSyncExternalStore(rests ? ignoreChanges : project.subscribe, () => project.state[part]);
}

export function useStudio(): Studio {
  return useProvided(StudioContext);
}
