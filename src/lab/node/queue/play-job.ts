// Plays jobs on this thread, and compiles each brief once.
import { compileGame } from "../../../engine/index.ts";
import { type Played, playBatch } from "../../batches.ts";
import { Runner } from "../../runner.ts";
import type { Entry } from "../../studies/study.types.ts";
import { createStudies, playStudy } from "../../studies/tasks.ts";
import { BRIEF, checked, fromJson, type JobData } from "./messages.ts";
import { Recent } from "./recent.ts";

export interface Assignment {
  readonly job: JobData;
  readonly briefText: string;
}

type Play = (job: JobData) => Played | Entry;

const compiled = new Recent<Play>();

function compile(briefText: string): Play {
  const brief = checked("the job's brief", BRIEF, fromJson(briefText));
  if (brief.type === "sim") {
    const runner = new Runner(compileGame(brief.sources), brief.setup);
    return (job) => playBatch(runner, job);
  }
  const studies = createStudies(brief);
  return ({ study = "", first, count }) => playStudy(studies, { study, first, count });
}

export function playJob({ job, briefText }: Assignment): Played | Entry {
  const play = compiled.get(job.brief) ?? compiled.keep(job.brief, compile(briefText));
  return play(job);
}
