import { once } from "node:events";
import { createServer } from "node:http";

// The gateway remembers what it learns about an address, so no two servers of a process share one.
const usedHosts = new Set();

/** An HTTP server on a spare loopback port. A handler that throws answers 500 with its message. */
export async function serveOnLoopback(handle) {
  const server = createServer(async (request, response) => {
    try {
      await handle(request, response);
    } catch (error) {
      if (!response.headersSent) response.writeHead(500);
      response.end(String(error));
    }
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 2048 }), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const close = async () => {
    server.close();
    server.closeAllConnections();
  };
  if (usedHosts.has(host)) return serveOnLoopback(handle).finally(close);
  usedHosts.add(host);
  return { host, origin: `http://${host}`, close };
}

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}
