import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { SettingsProvider } from "../settings/settings.tsx";
import { NoticeProvider } from "./notices.tsx";

/** Takes over the page, and returns the way to draw in it, with the settings and notices that every page has. */
export function mount(): (content: ReactNode) => void {
  const container = document.getElementById("root");
  if (container === null) throw new Error("The page has no #root.");
  const root = createRoot(container);
  return (content) =>
    root.render(
      <SettingsProvider>
        <NoticeProvider>{content}</NoticeProvider>
      </SettingsProvider>,
    );
}
