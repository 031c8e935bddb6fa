import type { ReactNode } from "react";
import type { Sprite as SpriteLayout } from "../../../lang/table/schema.ts";

/** A sheet of square frames, shown one at a time. With no animation it rests on the first. */
export function Sprite({ url, sprite }: { readonly url: string; readonly sprite: SpriteLayout }): ReactNode {
  const { columns, rows = 1, fps = 8 } = sprite;
  return (
    <span className="sprite" style={{ "--across": columns, "--down": rows, "--frame": `${1000 / fps}ms` }}>
      <img src={url} alt="" draggable={false} />
    </span>
  );
}
