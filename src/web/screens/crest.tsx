import type { ReactNode } from "react";
import { useKit } from "../table/kit.ts";
import { Illustration } from "../ui/icon.tsx";

/** A game's emblem and name, at the top of a screen. */
export function Crest({ caption }: { readonly caption: string }): ReactNode {
  const { name, layout } = useKit();
  return (
    <div className="title-crest">
      <Illustration name={layout.theme.emblem} />
      <h1 className="logotype">{name}</h1>
      <p className="tagline">{caption}</p>
    </div>
  );
}

/** Three of its cards, held in a fan. */
export function EmblemFan(): ReactNode {
  const { emblem } = useKit().layout.theme;
  return (
    <div className="card-spread">
      {[-1, 1, 0].map((tilt) => (
        <div key={tilt} style={{ "--tilt": tilt }}>
          <Illustration name={emblem} />
        </div>
      ))}
    </div>
  );
}
