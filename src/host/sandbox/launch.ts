import { type ChildProcess, spawn } from "node:child_process";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeFolder } from "../../store/disk.ts";
import { createLog, type Log } from "../../store/log.ts";
import type { Availability } from "../availability.ts";
import { copyAttachments } from "./attachments.ts";
import type { Address, Command } from "./command.ts";
import { environmentOf, sandboxAsset } from "./environment.ts";
import { freePort, type Route, reachPort } from "./sockets.ts";
import type { Usage } from "./usage.ts";

export type Launch = {
  child: ChildProcess;
  findAddress(): Promise<Address | null>;
  cleanUp(): Promise<void>;
  /** Ends it with all its children, where killing the child's group would not. */
  end?(): void;
  /** What it uses, where /proc does not tell. */
  usage?(): Promise<Usage>;
};

export type Launcher = (command: Command, serves: boolean, log?: Log) => Promise<Launch>;

/** A system's sandbox, with the way into it if it can be used. */
export type Confinement = Availability & { launch?: Launcher };

/** What launch.mjs is told. */
export type LaunchPlan = { argv: string[]; routes: Route[]; port?: number; socket?: string; endsWithInput?: boolean };

/** The launcher ends the command when its standard input closes, which it does however Handover dies. */
export async function launchUnconfined(command: Command, serves: boolean, log = createLog({})): Promise<Launch> {
  await copyAttachments(command.folder, command.attachments ?? []);
  const home = await mkdtemp(join(tmpdir(), "handover-"));
  const port = serves ? await freePort() : 0;
  const [node, ...args] = launcher({ argv: argvOf(command), routes: [], port, endsWithInput: true });
  const child = spawn(node, args, {
    cwd: command.cwd ?? command.folder,
    env: environmentOf(command, { sandboxed: false, home }),
    detached: process.platform !== "win32",
  });
  return { child, cleanUp: () => removeFolder(home, log), findAddress: () => reachPort(port) };
}

export function launcher(plan: LaunchPlan): [string, ...string[]] {
  return [process.execPath, sandboxAsset("launch.mjs"), JSON.stringify(plan)];
}

export function argvOf({ run }: Command): string[] {
  if (typeof run === "string") return process.platform === "win32" ? [run] : ["/bin/sh", "-c", run];
  const [program, ...args] = run;
  return [program === "node" ? process.execPath : program, ...args];
}
