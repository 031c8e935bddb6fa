import { type ReactNode, useState } from "react";
import { setInYaml } from "../../../lang/edit/yaml-text.ts";
import { idFromName } from "../../../lang/read/ids.ts";
import { GAME_FILE } from "../../../lang/read/source-text.ts";
import { useNotify } from "../../ui/notices.tsx";
import { useProject } from "../context.ts";
import { Field } from "../ui/fields.tsx";
import { Button } from "../ui/pieces.tsx";
import { useShellWords } from "./words.ts";

export function RenameForm({ name, onDone }: { readonly name: string; onDone(): void }): ReactNode {
  const [words, project, notify] = [useShellWords(), useProject(), useNotify()];
  const [typed, setTyped] = useState(name);

  function rename(title: string): void {
    const { languages } = project.state.outline;
    const names = languages.length === 1 ? title : Object.fromEntries(languages.map((code) => [code, title]));
    const named = setInYaml(project.text(GAME_FILE) ?? "", ["name"], names);
    // A copy must not share its original's saves. A folder's game keeps the id that its own saves are under.
    const ownId = project.folder === undefined ? idFromName(title).replaceAll("_", "-") : "";
    const edited = named && setInYaml(named, ["id"], ownId || (project.state.game?.rules.about.id ?? "game"));
    if (edited === undefined) notify(words.fixFirst);
    else project.write(GAME_FILE, edited);
  }

  return (
    <form
      className="st-row st-rename"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim() !== "" && typed.trim() !== name) rename(typed.trim());
        onDone();
      }}
    >
      <Field label={words.gameName}>
        <input required value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      <Button type="submit">{words.rename}</Button>
    </form>
  );
}
