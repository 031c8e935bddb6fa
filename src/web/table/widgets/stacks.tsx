import type { ReactNode } from "react";
import type { ZoneProps } from "./zone.tsx";

export function Stacks(_: ZoneProps): ReactNode {
  return null;
}
