import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export class Metrics {
  readonly registry = new Registry();
  readonly rooms = this.#gauge("rooms", "Matches that have a room in this process");
  readonly loaded = this.#gauge("matches_in_memory", "Matches whose state is in memory");
  readonly connections = this.#gauge("connections", "Players and spectators who are connected");
  readonly backlog = this.#gauge("backlog", "Commands and other work that matches have yet to finish");
  readonly thinking = this.#gauge("bots_thinking", "Bots that are thinking, or waiting for a thread");
  readonly moves = new Counter({ name: "cardwright_moves_total", help: "Moves stored", registers: [this.registry] });
  readonly hurried = new Counter({
    name: "cardwright_hurried_total",
    help: "Times that frames were sent under strain",
    registers: [this.registry],
  });
  readonly sent = new Counter({
    name: "cardwright_sent_bytes_total",
    help: "Of messages to clients",
    registers: [this.registry],
  });
  readonly refusals = new Counter({
    name: "cardwright_refusals_total",
    help: "Requests and commands refused",
    labelNames: ["code"],
    registers: [this.registry],
  });
  readonly latency = new Histogram({
    name: "cardwright_command_seconds",
    help: "From a command's arrival to its reply",
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  #gauge(name: string, help: string): Gauge {
    return new Gauge({ name: `cardwright_${name}`, help, registers: [this.registry] });
  }
}
