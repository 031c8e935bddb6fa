import { type ReactNode, useMemo } from "react";
import { useSettings } from "../../settings/settings.tsx";
import { createKit, KitContext } from "../../table/kit.ts";
import { NoMatch } from "../../table/no-match.tsx";
import { IconsContext } from "../../ui/icon.tsx";
import { themeVariables } from "../../ui/theme.ts";
import { useProjectState, useStudio } from "../context.ts";
import { PROJECT_SITE_ID } from "../project/open.ts";
import type { CheckedGame } from "../project/project.types.ts";
import { useShellWords } from "../shell/words.ts";
import { Button, Callout, EmptyState } from "./pieces.tsx";

/** Lets the table's own parts, such as `CardFace`, draw this game outside a match. */
export function GameScope({ game, children }: { readonly game: CheckedGame; readonly children: ReactNode }): ReactNode {
  const { language } = useSettings();
  const kit = useMemo(() => createKit(PROJECT_SITE_ID, game.rules, language), [game.rules, language]);
  return (
    <KitContext value={kit}>
      <IconsContext value={game.icons}>
        <NoMatch params={game.rules.params}>
          <div className="st-scope" style={themeVariables(kit.layout.theme)}>
            {children}
          </div>
        </NoMatch>
      </IconsContext>
    </KitContext>
  );
}

/** Says that the files have an error, and leads to it. Nothing if they have none. */
export function StaleNotice(): ReactNode {
  const [words, { open }] = [useShellWords(), useStudio()];
  const error = useProjectState("problems").find(({ severity }) => severity === "error");
  if (error === undefined) return null;
  return (
    <Callout tone="warning">
      <p>{words.usingLastGood}</p>
      <Button onClick={() => open(error)}>{words.showError}</Button>
    </Callout>
  );
}

interface WithGameProps {
  /** An older version will not do. */
  readonly current?: boolean;
  children(game: CheckedGame): ReactNode;
}

/** Draws its content with the latest game that had no error, or says why there is none. */
export function WithGame({ current = false, children }: WithGameProps): ReactNode {
  const [words, { open }] = [useShellWords(), useStudio()];
  const game = useProjectState("game");
  const error = useProjectState("problems").find(({ severity }) => severity === "error");
  if (game !== undefined && !(current && error)) return children(game);
  if (error === undefined) return <output className="st-empty st-muted">{words.checking}</output>;
  return (
    <EmptyState glyph="error" title={words.fixFirst} about={error.message}>
      <Button tone="primary" onClick={() => open(error)}>
        {words.showError}
      </Button>
    </EmptyState>
  );
}
