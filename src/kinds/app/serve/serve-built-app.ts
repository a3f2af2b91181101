import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { HandoverError } from "../../../core/errors.ts";
import type { Address, Command, RunningServer } from "../../../host/sandbox/command.ts";
import { answerPlainly, forward, forwardUpgrade, type Handlers } from "../../../host/serving/forward.ts";
import { Folder } from "../../../store/folder.ts";
import type { AppTools } from "../toolchain/clean-copy.ts";
import { type Build, buildFolder } from "../toolchain/records.ts";
import { answerFromSite } from "./built-files.ts";

const API_PATH = /^\/api(\/|\?|$)/;

export type ServeOptions = {
  /** The back end's `DATA_DIR`, and all that it may write. */
  dataFolder: string;
  /** Starts a back end that is not a bundle. */
  start?: Command;
};
export type ServeTools = Pick<AppTools, "host" | "records" | "grants" | "approve" | "signal">;

export type OpenApp = Handlers & {
  backend: RunningServer | null;
  close(): Promise<void>;
};

export class BackendError extends HandoverError {
  readonly log: string;

  constructor(problem: string, log: string) {
    const fix = "Correct what its log reports. It must listen on the port in PORT, and write only in DATA_DIR.";
    super({ code: "backend-failed", problem, fix });
    this.log = log;
  }
}

/** Serves a build at `/` on a loopback port of its own, with `/api/*` passed to its sandboxed back end. */
export async function serveBuiltApp(build: Build, options: ServeOptions, tools: ServeTools) {
  const app = await openBuiltApp(build, options, tools);
  const server = createServer(app.handle).on("upgrade", app.upgrade);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    backend: app.backend,
    async close() {
      server.close().closeAllConnections();
      await app.close();
    },
  };
}

/** The same as request handlers, for a server that already listens. */
export async function openBuiltApp(build: Build, options: ServeOptions, tools: ServeTools): Promise<OpenApp> {
  const kept = await tools.records.resolve(buildFolder(build.key));
  const site = build.site === null ? null : new Folder(join(kept, build.site));
  const command = build.api ? bundleCommand(kept, build.api, options.dataFolder) : options.start;
  const backend = command && (await startBackend(command, options.dataFolder, tools));
  const addressFor = ({ url = "" }: IncomingMessage) => (!site || API_PATH.test(url) ? backend?.address : undefined);
  return {
    backend: backend?.server ?? null,
    handle(request, response) {
      const address = addressFor(request);
      // Also the answer to an address that cannot be decoded, and to a visitor who has hung up.
      const notFound = () => answerPlainly(response, 404, "Not found");
      if (address) forward(address, request, response);
      else if (site && !API_PATH.test(request.url ?? "")) answerFromSite(site, request, response).catch(notFound);
      else notFound();
    },
    upgrade(request, socket, head) {
      if (backend) forwardUpgrade(backend.address, request, socket, head);
      else socket.destroy();
    },
    async close() {
      await backend?.server.stop();
    },
  };
}

function bundleCommand(kept: string, api: string, dataFolder: string): Command {
  return { label: `node ${api}`, run: ["node", join(kept, api)], folder: dataFolder, readable: [kept] };
}

async function startBackend(
  command: Command,
  dataFolder: string,
  tools: ServeTools,
): Promise<{ server: RunningServer; address: Address }> {
  await mkdir(dataFolder, { recursive: true });
  const env = { NODE_ENV: "production", DATA_DIR: dataFolder };
  const server = await tools.host.sandbox.start(
    { ...command, env, alsoWritable: [dataFolder], grants: tools.grants },
    tools,
  );
  const address = await server.listening;
  if (address) return { server, address };
  const { exitCode, exceeded, ending, output } = await server.stop();
  tools.signal.throwIfAborted();
  const what = exitCode === null && !exceeded ? "never listened on PORT" : `${ending} before it listened`;
  throw new BackendError(`The back end ${what}.`, output);
}
