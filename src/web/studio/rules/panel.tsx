import type { ReactNode } from "react";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { useProject, useProjectState, useStudio } from "../context.ts";

export default function RulesPanel(): ReactNode {
  const project = useProject();
  const path = useStudio().target?.file ?? GAME_FILE;
  useProjectState("files");
  return (
    <textarea
      aria-label={path}
      style={{ height: "100%" }}
      value={project.text(path) ?? ""}
      onChange={(event) => project.write(path, event.target.value, path)}
    />
  );
}
