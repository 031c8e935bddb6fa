import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { tableFiles } from "./scripts/table-files.ts";

/** The page starts these by name. */
const WORKERS = ["bot-worker", "service-worker"];

const inWeb = (path: string): string => fileURLToPath(new URL(`src/web/${path}`, import.meta.url));

export default defineConfig({
  root: inWeb(""),
  base: "./",
  plugins: [react(), tableFiles],
  build: {
    outDir: inWeb("../../dist/web"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The bot's worker is an entry of the page's own build, so that the two share one copy of the engine.
      input: {
        page: inWeb("index.html"),
        "bot-worker": inWeb("match/bot-worker.ts"),
        "service-worker": inWeb("offline/service-worker.ts"),
      },
      output: { entryFileNames: ({ name }) => (WORKERS.includes(name) ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
});
