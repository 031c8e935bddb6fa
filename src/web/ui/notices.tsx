import { createContext, type ReactNode, use, useState } from "react";
import { useWords } from "../settings/settings.tsx";
import { ToolButton } from "./tool-button.tsx";

/** Shows a message until the player closes it. Undefined takes it away. */
type Notify = (message: string | undefined) => void;

const NoticeContext = createContext<Notify>(() => undefined);

export function NoticeProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const words = useWords();
  const [message, notify] = useState<string>();
  return (
    <NoticeContext value={notify}>
      {children}
      {message !== undefined && (
        <div className="notice" role="alert">
          <p>{message}</p>
          <ToolButton glyph="close" label={words.close} onClick={() => notify(undefined)} />
        </div>
      )}
    </NoticeContext>
  );
}

export function useNotify(): Notify {
  return use(NoticeContext);
}
