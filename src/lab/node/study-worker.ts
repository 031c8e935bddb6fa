// Runs on a worker thread, built as dist/study-worker.js.
import { workerData } from "piscina";
import { provideWordList } from "../../engine/index.ts";

const wordLists: Readonly<Record<string, string>> = workerData;
for (const [name, text] of Object.entries(wordLists)) provideWordList(name, text);

export { playTask as default } from "../studies/tasks.ts";
