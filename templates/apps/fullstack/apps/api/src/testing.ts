import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { createApp } from "./app.ts";
import { openStore } from "./store.ts";

/** The real API on fresh data, which is removed when the test ends. */
export function testApi() {
  const folder = mkdtempSync(join(tmpdir(), "app-data-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  let app = createApp(openStore(folder));
  return {
    fetch: async (...request: Parameters<typeof app.request>) => app.request(...request),
    /** Sends JSON, and reads the JSON that comes back. */
    async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
      const init = { method, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(body) };
      const response = await app.request(path, init);
      return { status: response.status, headers: response.headers, body: await response.json().catch(() => null) };
    },
    restart() {
      app = createApp(openStore(folder));
    },
  };
}
