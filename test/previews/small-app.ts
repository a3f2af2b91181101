import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { byTask, writes } from "../runs/scripts.ts";
import { startModel, together } from "../support/model-server.ts";
import { oneStep } from "../support/studio.ts";

/** A dev server that needs no package, and tells what it can see and do. */
const SERVER = `
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";

const started = String(Math.random());
const answers = {
  "/": () => "Hello from the app",
  "/started": () => started,
  "/environment": () => JSON.stringify(process.env),
  "/headers": (_, request) => JSON.stringify(request.headers),
  "/read": (path) => readFileSync(path, "utf8"),
  "/write": (path) => writeFileSync(path, "written") ?? "written",
  "/fetch": async (url) => (await fetch(url)).text(),
  "/crash": () => { console.error("The kettle boiled over"); process.exit(7); },
};
createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, "http://app");
  response.setHeader("x-frame-options", "DENY");
  response.end(await Promise.resolve().then(() => answers[pathname](searchParams.get("of"), request)).catch(() => "refused"));
}).listen(process.env.PORT, () => console.log("Ready to serve"));
`;

export const SMALL_APP = oneStep({ kind: "app", maxRepairs: 0 });

export function writerOfSmallApp(dev = "node server.mjs") {
  const manifest = JSON.stringify({ name: "small", scripts: { dev } });
  return startModel(byTask({ draft: [together(writes("package.json", manifest), writes("server.mjs", SERVER))] }));
}

/** Asks the server at `origin` for a preview's address, as a browser that resolves its name would. */
export function askPreview(origin, url, path = "/", headers = {}) {
  return new Promise((resolve, reject) => {
    request(new URL(path, origin), { headers: { ...headers, host: new URL(url).host }, agent: false }, async (answer) =>
      resolve({ status: answer.statusCode, headers: answer.headers, body: await text(answer) }),
    )
      .on("error", reject)
      .end();
  });
}

/** A project's live preview, through the API of the server at `origin`. */
export function liveAt(origin, id, headers = {}) {
  const api = `${origin}/api/studio/projects/${id}/previews/live`;
  const state = async () => (await fetch(api, { headers })).json();
  const order = (action, body = {}) =>
    fetch(`${api}/${action}`, { method: "POST", headers, body: JSON.stringify(body) });
  const becomes = (wanted) => expect.poll(state).toMatchObject(wanted);
  return {
    state,
    order,
    becomes,
    async start(body) {
      await order("start", body);
      await becomes({ state: "running" });
    },
    ask: async (path, of = "") =>
      (await askPreview(origin, (await state()).url, `${path}?of=${encodeURIComponent(of)}`, headers)).body,
  };
}
