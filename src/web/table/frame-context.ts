import { createContext } from "react";
import type { Frame } from "../match/frame.ts";
import { useProvided } from "../ui/use-provided.ts";

export const FrameContext = createContext<Frame | undefined>(undefined);

export function useFrame(): Frame {
  return useProvided(FrameContext);
}
