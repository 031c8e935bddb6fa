import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const inWeb = (path: string): string => fileURLToPath(new URL(`src/web/${path}`, import.meta.url));

export default defineConfig({
  root: inWeb(""),
  base: "./",
  plugins: [react()],
  build: {
    outDir: inWeb("../../dist/web"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The worker is an entry of the page's own build, so that the two share one copy of the engine.
      input: { page: inWeb("index.html"), "bot-worker": inWeb("match/bot-worker.ts") },
      output: { entryFileNames: ({ name }) => (name === "bot-worker" ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
});
