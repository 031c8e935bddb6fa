// Runs on each thread of `cardwright worker`, built as dist/queue-thread.js.
import { workerData } from "piscina";
import { type Assignment, playJob } from "../lab/node/queue/play-job.ts";
// The built-in word lists come with Cardwright, so they need not travel. This import lets the engine read them.
import "../node/index.ts";
import { thisBuild } from "./simulation/build.ts";

/** A thread that takes the place of a stopped one loads whatever is installed by then. */
const build = thisBuild();

export default function play(assignment: Assignment): unknown {
  if (build !== workerData) throw new Error("Cardwright was updated while this worker ran; start the worker again");
  return playJob(assignment);
}
