import { type ReactNode, useState } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import { messageOf } from "../../message-of.ts";
import { useKit } from "../../table/kit.ts";
import { useProject } from "../context.ts";
import { Button, GlyphButton } from "../ui/pieces.tsx";
import { PlaytestLog } from "./log.tsx";
import { News, type Note } from "./news.tsx";
import { describeStep } from "./phrases.ts";
import { Position } from "./position.tsx";
import { Scenarios } from "./scenarios.tsx";
import type { Session, Shown } from "./session.ts";
import { usePlaytestWords } from "./words.ts";

interface ToolsProps {
  readonly session: Session;
  readonly shown: Shown;
  /** The set-up's fields. */
  readonly children: ReactNode;
}

export function Tools({ session, shown, children }: ToolsProps): ReactNode {
  const [kit, words, project] = [useKit(), usePlaytestWords(), useProject()];
  const [noted, setNoted] = useState<{ note: Note | undefined; shown: Shown | undefined }>();
  const [folded, setFolded] = useState(false);
  // Word of a saved scenario outlasts the moves that the table makes by itself.
  const lasts = noted?.note && "saved" in noted.note && noted.shown?.game === shown.game;
  const note = lasts || noted?.shown === shown ? noted?.note : undefined;
  const tell = (next: Note | undefined): void => setNoted({ note: next, shown: session.state.shown });
  const { scene } = shown;

  function save(): void {
    const last = scene.log.findLast(({ move }) => move) ?? scene.log.at(-1);
    const name = words.scenarioName(last ? describeStep(kit, words, last) : words.setUp, scene.position);
    session.ask(async (worker) => {
      let number = 1;
      while (project.bytes(`tests/playtest-${number}.yaml`)) number++;
      const file = `tests/playtest-${number}.yaml`;
      try {
        project.write(file, await worker.scenario(file, name));
        tell({ saved: file });
      } catch (error) {
        tell({ complaint: words.notSaved(messageOf(error)) });
      }
    });
  }

  return (
    <Tabs className="playtest-tools" data-folded={folded}>
      <News shown={shown} note={note} onDismiss={() => tell(undefined)} />
      <div className="playtest-tabs">
        <TabList aria-label={words.tools}>
          {(["log", "position", "setup", "scenarios"] as const).map((id) => (
            <Tab key={id} id={id} onPress={() => setFolded(false)}>
              {words.tabs[id]}
            </Tab>
          ))}
        </TabList>
        <Button onClick={save}>{words.save}</Button>
        <GlyphButton
          glyph="forward"
          label={folded ? words.unfold : words.fold}
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        />
      </div>
      <TabPanel id="log">
        <PlaytestLog session={session} shown={shown} />
      </TabPanel>
      <TabPanel id="position">
        <Position
          session={session}
          scene={scene}
          complaint={note && "complaint" in note ? note.complaint : undefined}
          onComplain={(complaint) => tell(complaint === undefined ? undefined : { complaint })}
        />
      </TabPanel>
      <TabPanel id="setup">{children}</TabPanel>
      <TabPanel id="scenarios">
        <Scenarios session={session} shown={shown} />
      </TabPanel>
    </Tabs>
  );
}
