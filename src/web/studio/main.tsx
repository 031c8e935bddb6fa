import { createRoot } from "react-dom/client";
import { SettingsProvider } from "../settings/settings.tsx";
import { NoticeProvider } from "../ui/notices.tsx";
import { App } from "./app.tsx";

const root = document.getElementById("root");
if (root === null) throw new Error("The page has no #root.");
createRoot(root).render(
  <SettingsProvider>
    <NoticeProvider>
      <App />
    </NoticeProvider>
  </SettingsProvider>,
);
