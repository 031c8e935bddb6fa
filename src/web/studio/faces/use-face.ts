import { useMemo } from "react";
import { faceNamed } from "../../../lang/looks/faces.ts";
import { decodeText } from "../../../lang/read/decode.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import type { Rules } from "../../../lang/rules/rules.ts";
import type { Face } from "../../../lang/table/face-schema.ts";
import { useProject, useProjectState } from "../context.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { type Edit, editFace, facesIn } from "./face-file.ts";

export interface Declared {
  readonly file: string;
  /** Undefined if it has the wrong shape. */
  readonly face: Face | undefined;
}

/** As the files are now, which may be ahead of the last check. Undefined while one has a mistake in its YAML. */
export function useDeclaredFaces({ sources }: CheckedGame): ReadonlyMap<string, Declared> | undefined {
  const files = useProjectState("files");
  return useMemo(() => {
    const declared = new Map<string, Declared>();
    const others = Object.keys(sources.files).filter((path) => path !== GAME_FILE && /\.ya?ml$/i.test(path));
    for (const file of [...others, GAME_FILE]) {
      const text = decodeText(files.get(file) ?? new Uint8Array());
      const faces = file === GAME_FILE || /^table:/m.test(text) ? facesIn(text) : [];
      if (faces === undefined) return undefined;
      for (const [name, face] of faces) declared.set(name, { file, face });
    }
    return declared;
  }, [files, sources]);
}

/** With what it takes from others. */
export function wholeFace(rules: Rules, name: string, face: Face): Face {
  const { about } = rules;
  const table = { ...about.table, faces: { ...about.table.faces, [name]: face } };
  return faceNamed({ ...rules, about: { ...about, table } }, name) ?? face;
}

export interface FaceWriter {
  /** False if the face cannot have that value. Edits to one field in a row are one step of undo. */
  edit(...edits: Edit[]): boolean;
  rewrite(change: (text: string) => string | undefined): boolean;
}

export function useFaceWriter(file: string, name: string): FaceWriter {
  const project = useProject();
  const rewrite = (change: (text: string) => string | undefined, group?: string): boolean => {
    const text = change(project.text(file) ?? "");
    if (text !== undefined) project.write(file, text, group);
    return text !== undefined;
  };
  return {
    rewrite,
    edit: (...edits) => rewrite((text) => editFace(text, name, edits), `face ${name} ${edits[0]?.[0]}`),
  };
}
