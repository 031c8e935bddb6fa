import type { ReactNode } from "react";
import type { ZoneProps } from "./zone.tsx";

export function Route(_: ZoneProps): ReactNode {
  return null;
}
