// The baseline: Colyseus rooms that send each message to both their clients, with no rules and no database.
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class EchoRoom extends Room {
  override patchRate = 0;

  override onCreate(): void {
    this.onMessage(0, (_, bytes: Uint8Array) => this.broadcastBytes(0, bytes, {}));
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http, pingInterval: 15_000 }), greet: false });
server.define("echo", EchoRoom);
await server.listen(0, "127.0.0.1");
const address = http.address();
console.log(`http://127.0.0.1:${typeof address === "object" ? address?.port : 0}/`);
