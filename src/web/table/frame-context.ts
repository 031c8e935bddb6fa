import { createContext, use } from "react";
import type { Frame } from "../match/frame.ts";

export const FrameContext = createContext<Frame | undefined>(undefined);

export function useFrame(): Frame {
  const frame = use(FrameContext);
  if (frame === undefined) throw new Error("useFrame needs a FrameContext.");
  return frame;
}
