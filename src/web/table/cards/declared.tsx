// A player downloads the layout of faces only for a game that declares one.
import { lazy, type ReactNode, Suspense } from "react";
import type { Shown } from "../reading/readings.ts";

interface Props {
  readonly shown?: Shown;
  /** What is drawn if the layout cannot be fetched. */
  readonly children: ReactNode;
}

const Face = lazy<(props: Props) => ReactNode>(() =>
  import("./declared-face.tsx").catch(() => ({ default: ({ children }: Props) => children })),
);

export function Declared(props: Props): ReactNode {
  return (
    <Suspense fallback={<span className="card" />}>
      <Face {...props} />
    </Suspense>
  );
}
