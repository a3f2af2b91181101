import { existsSync } from "node:fs";
import { mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import { HandoverError } from "../../../core/errors.ts";
import { fileNameOf, folderOf } from "../../../core/paths.ts";
import { dependenciesFor } from "../../../host/packages.ts";
import type { Attachment, Command, Outcome } from "../../../host/sandbox/command.ts";
import { forward, forwardUpgrade } from "../../../host/serving/forward.ts";
import { removeFolder } from "../../../store/disk.ts";
import { newId } from "../../../store/ids.ts";
import type { Store } from "../../../store/store.ts";
import type { PreviewServices } from "../../previews.ts";
import { type App, mainApp, projectPathOf } from "../apps.ts";
import { dataFolderOf } from "./built.ts";
import type { Serve, Served } from "./hosting.ts";
import { Mirror } from "./mirror.ts";
import { toolsFor } from "./tools.ts";

class DevServerError extends Error {
  readonly log: string;
  readonly exitCode: number | null;

  constructor({ exitCode, exceeded, ending, output }: Outcome) {
    super(`The dev server ${exitCode === null && !exceeded ? "never listened on PORT" : ending}.`);
    this.log = output;
    this.exitCode = exitCode;
  }
}

/** The app's own dev server, on a copy of the project that follows the working copy and the agents' drafts. */
export function serveLive(services: PreviewServices, projectId: string): Serve {
  const { store, workerId } = services;
  return async (signal) => {
    const place = join(store.home.scratch(workerId), newId("preview"));
    await mkdir(join(place, "project"), { recursive: true });
    const discard = () => removeFolder(place, store.log);
    try {
      const served = await startDevServer(services, projectId, await realpath(place), signal);
      return { ...served, close: () => served.close().finally(discard) };
    } catch (error) {
      await discard();
      throw error;
    }
  };
}

async function startDevServer(services: PreviewServices, projectId: string, place: string, signal: AbortSignal) {
  const { store } = services;
  const mirror = new Mirror(join(place, "project"), store.log.child({ projectId }));
  const sources = sourcesOf(store, projectId);
  await mirror.follow(await sources());
  const app = await mainApp(await mirror.snapshot(), (path) => mirror.read(path));
  const footing = () => footingOf(services, projectId, mirror, app);
  const startedOn = await footing();
  const run = devCommandOf(app);

  const tools = await toolsFor(services, projectId, signal);
  const cwd = join(mirror.root, app?.folder ?? "");
  const dataFolder = dataFolderOf(store, { projectId, name: "live" });
  await mkdir(dataFolder, { recursive: true });
  const sandboxed = (await tools.host.sandbox.probe()).available;
  const dependencies = await dependenciesFor(cwd, tools);
  const command: Command = {
    label: "npm run dev",
    run,
    folder: place,
    cwd,
    attachments: sandboxed ? await readOnly(mirror, dependencies, join(place, "caches")) : dependencies,
    alsoWritable: [dataFolder],
    env: { DATA_DIR: dataFolder, ...allowedHosts(tools.settings.previewDomain) },
    grants: tools.grants,
  };
  const server = await tools.host.sandbox.start(command, tools);
  const address = await server.listening;
  if (!address) throw new DevServerError(await server.stop());
  return {
    backend: server,
    handle: (request, response) => forward(address, request, response),
    upgrade: (request, socket, head) => forwardUpgrade(address, request, socket, head),
    close: async () => void (await server.stop()),
    async keepUp() {
      await mirror.follow(await sources());
      return (await footing()) === startedOn;
    },
  } satisfies Served;
}

/**
 * Handover keeps writing to the mirror, so the app must have no way to plant a link there.
 * Vite still needs room for its caches, beside the nearest package.json.
 */
async function readOnly(mirror: Mirror, dependencies: Attachment[], caches: string): Promise<Attachment[]> {
  const scratch = [".vite", ".vite-temp"];
  for (const name of scratch) await mkdir(join(caches, name), { recursive: true });
  const bare = (await mirror.list())
    .filter((path) => fileNameOf(path) === "package.json")
    .map((path) => join(mirror.root, folderOf(path), "node_modules"))
    .filter((folder) => !dependencies.some(({ at }) => at === folder));
  return [
    { from: mirror.root, at: mirror.root },
    ...dependencies,
    ...bare.map((at) => ({ from: caches, at, scratch })),
  ];
}

/** A draft counts until its folder is gone, because its attempt ends a moment before the working copy has its files. */
function sourcesOf({ db, home, log }: Store, projectId: string): () => Promise<string[]> {
  let drafts: string[] = [];
  return async () => {
    const working = await db
      .selectFrom("attempts")
      .select(["id", "workerId"])
      .where("projectId", "=", projectId)
      .where("state", "=", "running")
      .execute()
      .catch((err) => {
        log.debug({ err, projectId }, "The running tasks could not be read, so the preview follows those it knows");
        return [];
      });
    const current = working.map(({ id, workerId }) => home.draft(workerId ?? "", id));
    drafts = [...new Set([...drafts, ...current])].filter((folder) => existsSync(folder));
    return [home.workingCopy(projectId), ...drafts];
  };
}

/** What a running dev server cannot take in: other packages, another command, other grants. */
async function footingOf(
  services: PreviewServices,
  projectId: string,
  mirror: Mirror,
  app: App | undefined,
): Promise<string> {
  const paths = app ? ["package.json", "package-lock.json"].map((name) => projectPathOf(app, name)) : [];
  // An app need not have a lockfile.
  const manifests = await Promise.all(paths.map((path) => mirror.readText(path).catch(() => null)));
  return JSON.stringify([manifests, await services.grants(projectId)]);
}

/** Any other server is expected to honour PORT, which Vite does not. */
function devCommandOf(app: App | undefined): string {
  const script = app?.scripts.dev;
  const port = process.platform === "win32" ? "%PORT%" : '"$PORT"';
  if (script) return /\bvite\b[^&|;"']*$/.test(script) ? `${script} --host 127.0.0.1 --port ${port}` : script;
  throw new HandoverError({
    code: "no-dev-server",
    problem: app ? 'The app\'s package.json has no "dev" script.' : "This project holds no app yet.",
    fix: "Start the preview again once it has one.",
  });
}

function allowedHosts(domain: string | undefined): Record<string, string> {
  return domain ? { __VITE_ADDITIONAL_SERVER_ALLOWED_HOSTS: `.${domain}` } : {};
}
