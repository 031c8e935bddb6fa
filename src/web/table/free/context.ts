import { createContext } from "react";
import { useProvided } from "../../ui/use-provided.ts";
import type { PlacedZone } from "../layout/placement.ts";
import type { Move } from "./moves.ts";

/** What a menu is about. */
export type Subject =
  /** A card, or a counter with the stat that it `counts`. */
  | { readonly type: "entity"; readonly id: number; readonly counts?: string }
  | { readonly type: "pile"; readonly pile: PlacedZone }
  /** A move that needs another pick. */
  | { readonly type: "move"; readonly move: Move };

export interface Handling {
  /** False while a rule asks something, or another seat must act. */
  readonly free: boolean;
  /** The card that is being dragged. */
  readonly carried: number | undefined;
  /** The anchor of the zone that it is over. */
  readonly over: string | undefined;
  carry(card: number | undefined, over?: string): void;
  drop(card: number, anchor: string): void;
  open(subject: Subject | undefined): void;
  /** Makes a move, or asks for its next pick. */
  make(move: Move): void;
}

export const HandlingContext = createContext<Handling | undefined>(undefined);

export function useHandling(): Handling {
  return useProvided(HandlingContext);
}
