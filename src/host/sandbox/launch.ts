import { type ChildProcess, spawn } from "node:child_process";
import { cp, lstat, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import type { Writable } from "node:stream";
import { Folder } from "../../store/folder.ts";
import { type Bubblewrap, sandboxAsset } from "./bubblewrap.ts";
import type { Address, Attachment, Command } from "./command.ts";
import { environmentOf } from "./environment.ts";
import { claimSocket, freePort, openRoutes, reachPort } from "./sockets.ts";

/** Each sandbox has a network of its own, so all can use the same port. */
const SANDBOX_PORT = 3000;

export type Launch = { child: ChildProcess; findAddress(): Promise<Address | null>; cleanUp(): Promise<void> };

export async function launchInSandbox(bubblewrap: Bubblewrap, command: Command, serves: boolean): Promise<Launch> {
  for (const { at } of command.attachments ?? []) await prepareMountPoint(command.folder, at);
  const control = await mkdtemp(join(tmpdir(), "handover-"));
  const [inbound, outbound] = [join(control, "in"), join(control, "out")];
  await Promise.all([mkdir(inbound), mkdir(outbound)]);
  const { routes, close } = await openRoutes(command.grants?.hosts ?? [], outbound);
  const socket = join(inbound, "app.sock");

  const argv = argvOf(command);
  const plan = { argv, routes, ...(serves && { port: SANDBOX_PORT, socket }) };
  const confined = {
    ...command,
    readable: [...(command.readable ?? []), sandboxAsset(""), outbound],
    alsoWritable: [...(command.alsoWritable ?? []), inbound],
  };
  const env = environmentOf(command, { sandboxed: true, home: "/tmp" });
  // Arguments go through a pipe, since they hold secrets. The environment is empty, since /proc/1/environ shows it.
  const child = spawn(bubblewrap.program, ["--args", "3", "--", ...(serves || routes.length ? launcher(plan) : argv)], {
    env: {},
    detached: true,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  (child.stdio[3] as Writable).on("error", () => {}).end(`${bubblewrap.argumentsFor(confined, env).join("\0")}\0`);

  const cleanUp = () => {
    close();
    return rm(control, { recursive: true, force: true }).catch(() => {});
  };
  return { child, cleanUp, findAddress: () => claimSocket(socket, join(control, "app.sock")) };
}

/** The launcher ends the command when its standard input closes, which it does however Handover dies. */
export async function launchUnconfined(command: Command, serves: boolean): Promise<Launch> {
  for (const attachment of command.attachments ?? []) await copyAttachment(command.folder, attachment);
  const home = await mkdtemp(join(tmpdir(), "handover-"));
  const port = serves ? await freePort() : 0;
  const [node, ...args] = launcher({ argv: argvOf(command), routes: [], port, endsWithInput: true });
  const child = spawn(node, args, {
    cwd: command.cwd ?? command.folder,
    env: environmentOf(command, { sandboxed: false, home }),
    detached: process.platform !== "win32",
  });
  const cleanUp = () => rm(home, { recursive: true, force: true }).catch(() => {});
  return { child, cleanUp, findAddress: () => reachPort(port) };
}

function launcher(plan: object): [string, ...string[]] {
  return [process.execPath, sandboxAsset("launch.mjs"), JSON.stringify(plan)];
}

function argvOf({ run }: Command): string[] {
  if (typeof run === "string") return process.platform === "win32" ? [run] : ["/bin/sh", "-c", run];
  const [program, ...args] = run;
  return [program === "node" ? process.execPath : program, ...args];
}

/** An earlier command may have left a link where the mount goes. */
async function prepareMountPoint(folder: string, at: string): Promise<void> {
  const parent = await new Folder(folder).resolve(relative(folder, join(at, "..")));
  await mkdir(parent, { recursive: true });
  const entry = await lstat(at).catch(() => null);
  if (entry && !entry.isDirectory()) await rm(at);
  await mkdir(at, { recursive: true });
}

async function copyAttachment(folder: string, { from, at }: Attachment): Promise<void> {
  await prepareMountPoint(folder, at);
  const stamp = join(at, ".copied-from");
  if ((await readFile(stamp, "utf8").catch(() => null)) === from) return;
  await rm(at, { recursive: true, force: true });
  await cp(from, at, { recursive: true, verbatimSymlinks: true });
  await writeFile(stamp, from);
}
