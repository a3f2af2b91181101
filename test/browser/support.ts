import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { createBrowser } from "../../src/host/browser.ts";
import { Records } from "../../src/store/records.ts";

export const judged = { target: "site", files: [] };

/** One browser for a whole test file, and `serve`, which answers each path with HTML or through a handler. */
export function browserBench() {
  const home = mkdtempSync(join(tmpdir(), "handover-test-"));
  const browser = createBrowser({ home, browserPath: process.env.HANDOVER_BROWSER });
  const servers = [];
  afterAll(async () => {
    await browser.close();
    for (const server of servers) server.close().closeAllConnections();
    rmSync(home, { recursive: true, force: true });
  });

  async function serve(routes = {}) {
    const site = { origin: "", connections: 0, requests: [] };
    const server = createServer((request, response) => {
      site.requests.push(request.url);
      const route = routes[request.url] ?? routes["*"] ?? answers(404);
      (typeof route === "string" ? answers(200, route) : route)(request, response);
    }).on("connection", () => site.connections++);
    servers.push(server);
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.origin = `http://127.0.0.1:${server.address().port}`;
    return site;
  }

  const tools = {
    host: { browser },
    records: new Records(home),
    grants: { hosts: [], secrets: {} },
    signal: new AbortController().signal,
  };
  return { browser, tools, serve };
}

export function answers(status, body = "", type = "text/html; charset=utf-8") {
  return (_request, response) => response.writeHead(status, { "content-type": type }).end(body);
}

export function redirects(location) {
  return (_request, response) => response.writeHead(302, { location }).end();
}

export function html(body) {
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Test</title><body>${body}`;
}
