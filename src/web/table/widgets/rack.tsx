import type { ReactNode } from "react";
import type { ZoneProps } from "./zone.tsx";

export function Rack(_: ZoneProps): ReactNode {
  return null;
}
