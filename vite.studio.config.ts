// The studio has a build of its own, so that it adds nothing to a player's script.
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { studioData } from "./scripts/studio-data.ts";

const inWeb = (path: string): string => fileURLToPath(new URL(`src/web/${path}`, import.meta.url));

const data: Plugin = {
  name: "studio-data",
  async generateBundle(): Promise<void> {
    for (const [fileName, source] of await studioData()) this.emitFile({ type: "asset", fileName, source });
  },
};

export default defineConfig({
  root: inWeb("studio"),
  base: "./",
  plugins: [react(), data],
  worker: { format: "es" },
  logLevel: "warn",
  build: {
    outDir: inWeb("../../dist/studio"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: {
        page: inWeb("studio/index.html"),
        table: inWeb("studio/table.html"),
        "bot-worker": inWeb("match/bot-worker.ts"),
      },
      output: { entryFileNames: ({ name }) => (name === "bot-worker" ? "[name].js" : "assets/[name]-[hash].js") },
      checks: { pluginTimings: false },
    },
  },
});
