import { type ReactNode, useState } from "react";
import { LONGEST_NAME, tidyName } from "../../online/requests.ts";
import { identity, isKept, rememberName } from "./identity.ts";
import { useOnlineWords } from "./words.ts";

/** It keeps `identity.name`, and holds back its form while there is none. */
export function NameField(): ReactNode {
  const words = useOnlineWords();
  const [name, setName] = useState(identity.name);
  return (
    <>
      <label className="field">
        {words.name}
        <input
          value={name}
          maxLength={LONGEST_NAME}
          autoComplete="nickname"
          spellCheck={false}
          ref={(input) => input?.setCustomValidity(tidyName(name) === "" ? words.needsName : "")}
          onChange={({ target }) => {
            setName(target.value);
            rememberName(tidyName(target.value));
          }}
        />
      </label>
      {!isKept && <p className="muted">{words.notKept}</p>}
    </>
  );
}
