import { once } from "node:events";
import { createReadStream } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import mime from "mime";
import { Folder } from "../../../../store/folder.ts";

export type Served = { origin: string; close(): Promise<void> };

const HIDDEN = /(^|[/\\])\.(?!well-known\/)/;

/** Serves a folder on loopback as a static host would. Dot files and links that leave the folder are not found. */
export async function serveFolder(root: string): Promise<Served> {
  const folder = new Folder(root);
  const server = createServer((request, response) => {
    // A malformed or escaping path is not found. A file that cannot be read ends the connection, which the check sees.
    answer(folder, request, response).catch(() => (response.headersSent ? response.destroy() : notFound(response)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function answer(folder: Folder, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname, search } = new URL(`http://site${request.url}`);
  const path = decodeURIComponent(pathname).replace(/^\/+/, "");
  if (HIDDEN.test(path)) return notFound(response);
  const isFolder = pathname.endsWith("/");
  for (const file of isFolder ? [`${path}index.html`, `${path}index.htm`] : [path, `${path}.html`]) {
    if (!(await folder.exists(file))) continue;
    const type = mime.getType(file) ?? "application/octet-stream";
    response.setHeader("content-type", type.startsWith("text/") ? `${type}; charset=utf-8` : type);
    return pipeline(createReadStream(await folder.resolve(file)), response);
  }
  if (isFolder || !(await folder.exists(`${path}/index.html`))) return notFound(response);
  // Relative links in a folder's page resolve only below the slash.
  response.writeHead(301, { location: `${pathname.replace(/^\/+/, "/")}/${search}` }).end();
}

function notFound(response: ServerResponse): void {
  response.writeHead(404, { "content-type": "text/plain; charset=utf-8" }).end("Not found");
}
