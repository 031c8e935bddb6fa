// One client's socket. It sees every frame before Colyseus does, and passes on only those that Colyseus itself needs.
import type { Writable } from "node:stream";
import { type Client, ClientState, Protocol } from "@colyseus/core";
import { Refused } from "../../online/refused.ts";
import { CHANNEL, type Command, commandSchema, idSchema } from "../../online/requests.ts";
import { Allowance } from "../allowance.ts";
import type { Guest } from "../matches/audience.ts";
import type { Asker } from "../matches/directory.ts";
import { parseJson, parseWith, refusalFor } from "../refusals.ts";
import type { Services } from "../services.ts";

/** A burst may spend this many seconds' messages at once. */
const BURST = 3;
/** A client that reads nothing would otherwise fill the server's memory. */
const MOST_UNREAD = 4 * 1024 * 1024;
const HEADING = String.fromCharCode(Protocol.ROOM_DATA_BYTES, CHANNEL);
const scratch = Buffer.alloc(256 * 1024, HEADING);
const GREET_WITHIN = 10_000;
const CLOSE_WITHIN = 1000;

export interface Hearer {
  /** The client has answered Colyseus's greeting, so it listens. Until then, what it is sent would pile up. */
  ready(): void;
  command(id: string, command: Command): void;
}

interface Socket {
  readonly bufferedAmount: number;
  pause(): void;
  terminate(): void;
}

const streams = new WeakMap<object, Writable>();

/** Notes the stream under a socket, so that a frame and the reply after it can leave in one system call. */
export function noteStream(socket: object, stream: Writable): void {
  streams.set(socket, stream);
}

/** As `sendBytes` would, in fewer passes over the text. A character takes up to three bytes. */
function framed(json: string): Buffer {
  if (HEADING.length + 3 * json.length > scratch.length) return Buffer.from(HEADING + json);
  return Buffer.from(scratch.subarray(0, HEADING.length + scratch.write(json, HEADING.length)));
}

const isSocket = (ref: object): ref is Socket => "bufferedAmount" in ref;

export class Connection implements Guest {
  readonly player: string;
  readonly address: string;
  readonly #services: Services;
  readonly #client: Client;
  readonly #socket: Socket;

  constructor(services: Services, client: Client, { player, address }: Asker, hearer: Hearer) {
    if (!isSocket(client.ref)) throw new TypeError("a room needs the WebSocket transport");
    this.player = player;
    this.address = address;
    this.#services = services;
    this.#client = client;
    this.#socket = client.ref;
    const allowance = new Allowance(services.clock, services.limits.messagesPerSecond * BURST, 1000 * BURST);
    const mute = setTimeout(() => client.state === ClientState.JOINING && this.#socket.terminate(), GREET_WITHIN);
    client.ref.once("close", () => clearTimeout(mute));
    client.ref.on("message", (frame: Buffer) => {
      if (client.state === ClientState.LEAVING) return;
      const [code, channel] = frame;
      const isGreeting = frame.length === 1 && (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM);
      if (!allowance.take()) this.#expel(new Refused("tooFast", "too many messages; connect again"));
      else if (code === Protocol.ROOM_DATA_BYTES && channel === CHANNEL) this.#read(frame.toString("utf8", 2), hearer);
      else if (!isGreeting) this.#expel(new Refused("malformed", "that is not a command"));
      else if (code === Protocol.JOIN_ROOM && client.state === ClientState.JOINING) hearer.ready();
    });
  }

  #read(text: string, hearer: Hearer): void {
    let id: string | undefined;
    try {
      const data = parseJson(text);
      id = parseWith(idSchema, data).id;
      hearer.command(id, parseWith(commandSchema, data).command);
    } catch (error) {
      const refusal = refusalFor(this.#services, error);
      if (id === undefined) this.dismiss(refusal);
      else this.send(JSON.stringify({ type: "reply", id, refusal }));
    }
  }

  #expel(why: Refused): void {
    this.dismiss(refusalFor(this.#services, why));
    // What it goes on sending is not even read.
    this.#socket.pause();
  }

  send(json: string): void {
    const bytes = framed(json);
    this.#services.metrics.sent.inc(bytes.length);
    const stream = streams.get(this.#socket);
    stream?.cork();
    process.nextTick(() => stream?.uncork());
    if (this.#socket.bufferedAmount > MOST_UNREAD) this.#socket.terminate();
    else this.#client.enqueueRaw(bytes);
  }

  dismiss(refusal: Refused): void {
    // Colyseus holds back what is sent to a client that is still joining, and ignores one that is leaving.
    this.#client.state = ClientState.LEAVING;
    this.send(JSON.stringify({ type: "farewell", refusal }));
    this.#client.leave(Protocol.WS_CLOSE_WITH_ERROR);
    setTimeout(() => this.#socket.terminate(), CLOSE_WITHIN).unref();
  }
}
