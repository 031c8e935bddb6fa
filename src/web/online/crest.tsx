import type { ReactNode } from "react";
import { useKit } from "../table/kit.ts";
import { Illustration } from "../ui/icon.tsx";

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
