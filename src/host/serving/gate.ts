import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { hostname } from "node:os";
import type { PreviewRow } from "../../store/schema.ts";
import type { Handlers } from "./forward.ts";

export const GATE_HEADER = "x-handover-preview";

export type Gate = { port: number; idleSince(): number; close(): void };

/**
 * The port through which every process of the studio reaches a preview that this one runs.
 * It admits only requests that carry the id of the preview's row, which takes the database to learn.
 */
export async function openGate(app: Handlers, id: string, { forOtherMachines }: { forOtherMachines: boolean }) {
  const admitted = new Set<Socket>();
  let lastUsed = Date.now();
  function admits({ headers, socket }: IncomingMessage): boolean {
    if (headers[GATE_HEADER] !== id) return false;
    if (admitted.has(socket)) return true;
    admitted.add(socket);
    socket.once("close", () => {
      admitted.delete(socket);
      lastUsed = Date.now();
    });
    return true;
  }

  const server = createServer()
    .on("request", (request, response) => (admits(request) ? app.handle(request, response) : response.destroy()))
    .on("upgrade", (request, socket, head) =>
      admits(request) ? app.upgrade(request, socket, head) : socket.destroy(),
    );
  await once(server.listen(0, forOtherMachines ? undefined : "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    idleSince: () => (admitted.size > 0 ? Date.now() : lastUsed),
    close() {
      server.close().closeAllConnections();
      for (const socket of admitted) socket.destroy();
    },
  } satisfies Gate;
}

export function gateOf({ id, host, port }: PreviewRow) {
  return { address: { host: host === hostname() ? "127.0.0.1" : host, port: port ?? 0 }, pass: id };
}
