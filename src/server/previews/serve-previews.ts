import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { problemOf } from "../../core/errors.ts";
import { PREVIEW_PING } from "../../core/preview.ts";
import { answerPlainly, forward, forwardUpgrade, headOf } from "../../host/serving/forward.ts";
import { GATE_HEADER } from "../../host/serving/gate.ts";
import type { App, Context } from "../context.ts";
import { FRAME_PATH, labelInHost } from "./addresses.ts";
import { OPEN_TO_THE_FRAME, relayOnNoOrigin } from "./no-origin.ts";
import { relayOnOwnOrigin } from "./own-origin.ts";

const IN_FRAME = new RegExp(`^(${FRAME_PATH}/((?:app|r\\d+)-\\w+))(/.*)$`);
const UNKNOWN = "There is no preview at this address.";

/** Takes previews' requests before the studio sees them, so that no route of the studio exists on an app's host. */
export function servePreviews(app: App, context: Context): void {
  const domain = context.settings.current().previewDomain;
  app.addHook("onRequest", async ({ raw: request }, reply) => {
    const label = labelInHost(request, domain);
    if (!label && !IN_FRAME.test(request.url ?? "")) return;
    const response = reply.hijack().raw;
    await (label ? onOwnOrigin(context, label, request, response) : onNoOrigin(context, request, response)).catch(
      (error) => {
        const { problem, fix, fixOnPage = fix } = problemOf(error);
        answerPlainly(response, 503, `${problem}\n${fixOnPage}`);
      },
    );
  });

  const sockets = new Set<Duplex>();
  app.addHook("preClose", async () => {
    for (const socket of sockets) socket.destroy();
  });
  Object.assign(app.server, {
    shouldUpgradeCallback: (request: IncomingMessage) => Boolean(labelInHost(request, domain)),
  });
  app.server.on("upgrade", async (request, socket, head) => {
    const label = labelInHost(request, domain);
    if (!label) return declineUpgrade(app.server, request, socket, head);
    // A visitor who hangs up is an error of the socket, which then closes by itself.
    sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
    // A dev server's client keeps knocking while the preview is down. The preview's state has the reason.
    const gate = await admit(context, label, request).catch(() => null);
    if (gate) forwardUpgrade(gate.address, request, socket, head);
    else socket.destroy();
  });
}

async function onOwnOrigin(context: Context, label: string, request: IncomingMessage, response: ServerResponse) {
  if (request.url === PREVIEW_PING)
    return void response.writeHead(200, { "access-control-allow-origin": "*" }).end(label);
  const gate = await admit(context, label, request);
  if (!gate) return answerPlainly(response, 404, UNKNOWN);
  forward(gate.address, request, response, (answer) => relayOnOwnOrigin(answer, response, gate.hosts));
}

async function onNoOrigin(context: Context, request: IncomingMessage, response: ServerResponse) {
  if (request.method === "OPTIONS") return void response.writeHead(204, OPEN_TO_THE_FRAME).end();
  const [, prefix = "", label = "", path = ""] = IN_FRAME.exec(request.url ?? "") ?? [];
  // On this host, cookies and credentials are the studio's.
  for (const name of ["cookie", "authorization", "referer", "accept-encoding"]) delete request.headers[name];
  request.url = path;
  const gate = await admit(context, label, request);
  if (!gate) return answerPlainly(response, 404, UNKNOWN);
  const frame = { prefix, path, grantedHosts: gate.hosts };
  forward(gate.address, request, response, (answer) => relayOnNoOrigin(answer, response, frame));
}

/** Finds the preview, and readies the request for it. A proxy may have added the studio's token to every host. */
async function admit({ studio, token }: Context, label: string, { headers }: IncomingMessage) {
  const gate = await studio.previews.reach(label);
  if (token && headers.authorization?.includes(token)) delete headers.authorization;
  if (gate) headers[GATE_HEADER] = gate.pass;
  return gate;
}

/**
 * Some HTTP clients offer HTTP/2 with every request. A Node that has no `shouldUpgradeCallback` sends those here, so
 * they are fed back as plain ones.
 */
function declineUpgrade(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  delete request.headers.upgrade;
  socket.unshift(Buffer.concat([headOf(request), head]));
  server.emit("connection", socket);
}
