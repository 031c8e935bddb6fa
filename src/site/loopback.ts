import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";

export const LOOPBACK = "127.0.0.1";

export interface LocalServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Port 0 is any free one. Rejects if the port is taken. */
export async function serveOnLoopback(port: number, answer: RequestListener): Promise<LocalServer> {
  const server = createServer(answer);
  await once(server.listen(port, LOOPBACK), "listening");
  const address = server.address();
  return {
    url: `http://${LOOPBACK}:${typeof address === "object" && address !== null ? address.port : port}/`,
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
