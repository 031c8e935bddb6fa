// A bare socket in a match's room, for what the table's own link would never send, and to record every byte.
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import type { Message } from "../online/answers.types.ts";
import type { Player } from "./player.testing.ts";
import type { Reservation } from "./rooms/rooms.ts";

const [JOIN, BYTES] = [10, 17];

export class Socket {
  readonly ws: WebSocket;
  readonly frames: Buffer[] = [];
  readonly closed: Promise<number>;
  #sent = 0;

  constructor(ws: WebSocket) {
    this.ws = ws;
    this.closed = new Promise((resolve) => ws.on("close", resolve).on("error", () => undefined));
    ws.on("message", (frame: Buffer) => {
      this.frames.push(frame);
      if (frame[0] === JOIN) ws.send(Buffer.of(JOIN));
    });
    onTestFinished(() => ws.terminate());
  }

  get messages(): Message[] {
    return this.frames
      .filter(([code]) => code === BYTES)
      .map((frame): Message => JSON.parse(frame.toString("utf8", 2)));
  }

  send(text: string): void {
    this.ws.send(Buffer.concat([Buffer.of(BYTES, 0), Buffer.from(text)]));
  }

  async ask(command: unknown, id = `${this.#sent++}`): Promise<Message | undefined> {
    const earlier = this.frames.length;
    const reply = (): Message | undefined =>
      this.frames
        .slice(earlier)
        .map((frame): Message => JSON.parse(frame.toString("utf8", 2)))
        .find((message) => message.type === "reply" && message.id === id);
    this.send(JSON.stringify({ id, command }));
    while (!reply()) await once(this.ws, "message");
    return reply();
  }
}

export async function connect({ api }: Player, match: string): Promise<Socket> {
  const { room, sessionId } = await api.enter<Reservation>(match);
  const socket = new Socket(new WebSocket(`${api.site}${room.processId}/${room.roomId}?sessionId=${sessionId}`));
  while (socket.messages.length === 0) await once(socket.ws, "message");
  return socket;
}
