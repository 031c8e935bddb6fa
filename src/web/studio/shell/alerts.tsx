import { type ReactNode, useState } from "react";
import { useProject, useProjectState } from "../context.ts";
import type { Clash } from "../project/project.types.ts";
import { Button, Callout } from "../ui/pieces.tsx";
import { ClashDialog } from "./clash-dialog.tsx";
import { downloadProject } from "./top-bar.tsx";
import { useShellWords } from "./words.ts";

/** Whatever stands between the user's work and its being saved. */
export function Alerts(): ReactNode {
  const [words, project] = [useShellWords(), useProject()];
  const [saving, [clash]] = [useProjectState("saving"), useProjectState("clashes")];
  const [putOff, setPutOff] = useState<Clash>();
  return (
    <>
      {typeof saving === "object" && (
        <Callout tone="error">
          <p>
            {words.saveFailed(saving.failed)} {project.folder !== undefined && words.saveAdvice}
          </p>
          <Button glyph="download" onClick={() => downloadProject(project)}>
            {words.downloadZip}
          </Button>
        </Callout>
      )}
      {clash !== undefined && (
        <Callout tone="warning">
          <p>{words.clashWaits(clash.path)}</p>
          <Button onClick={() => setPutOff(undefined)}>{words.compare}</Button>
        </Callout>
      )}
      {clash !== undefined && clash !== putOff && <ClashDialog clash={clash} onClose={() => setPutOff(clash)} />}
    </>
  );
}
