import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "../../core/errors.ts";
import type { Log } from "../../store/log.ts";
import { copyAttachments } from "./attachments.ts";
import type { Command } from "./command.ts";
import { openControl } from "./control.ts";
import { environmentOf, sandboxAsset } from "./environment.ts";
import { type Confinement, type Launch, type Launcher, launcher } from "./launch.ts";
import { seatbeltArguments } from "./seatbelt-profile.ts";
import { selfTest } from "./self-test.ts";
import type { Usage } from "./usage.ts";

const FALLBACK = "Approve each command when asked, or run Handover on Linux.";

/** macOS's sandbox. Apple documents no part of it and may change any, so it is trusted only after a test. */
export async function probeSeatbelt(home: string, program = "/usr/bin/sandbox-exec"): Promise<Confinement> {
  if (process.env.HANDOVER_SEATBELT === "off") {
    const problem = "The macOS sandbox is switched off.";
    return { available: false, problem, fix: "Unset HANDOVER_SEATBELT, and restart Handover." };
  }
  if (!existsSync(program)) return { available: false, problem: `This Mac has no ${program}.`, fix: FALLBACK };
  const launch: Launcher = (...order) => launchInSeatbelt({ program, home }, ...order);
  const fault = await selfTest(launch).catch((error) => `it could not be set up (${messageOf(error)})`);
  if (!fault) return { available: true, detail: "Seatbelt, which passed its self-test", launch };
  return { available: false, problem: `The macOS sandbox failed its self-test: ${fault}.`, fix: FALLBACK };
}

/**
 * Seatbelt only refuses, so what bubblewrap builds is made up for: copies for mounts, unix sockets for a private
 * network (loopback.mjs), and a process outside that ends everything inside (warden.mjs).
 */
export async function launchInSeatbelt(
  { program, home }: { program: string; home: string },
  command: Command,
  serves: boolean,
  log?: Log,
): Promise<Launch> {
  await copyAttachments(command.folder, command.attachments ?? []);
  for (const attachment of command.attachments ?? []) {
    for (const name of attachment.scratch ?? []) await renew(join(attachment.at, name));
  }
  const control = await openControl(command, serves, log);
  try {
    const [temporary, ports] = [join(control.folder, "tmp"), join(control.folder, "ports")];
    await Promise.all([mkdir(temporary), mkdir(ports)]);
    const alsoWritable = [...control.alsoWritable, temporary, ports];
    const confined = { ...command, readable: control.readable, alsoWritable, home, sockets: control.folder };
    const env = {
      ...environmentOf(command, { sandboxed: true, home: temporary }),
      ...control.env,
      TMPDIR: temporary,
      LOOPBACK_PORTS: ports,
      NODE_OPTIONS: `--import=${pathToFileURL(sandboxAsset("loopback.mjs"))}`,
    };
    const argv = [program, ...seatbeltArguments(confined), ...launcher(control.plan)];
    const warden = startWarden({ argv, env, cwd: command.cwd ?? command.folder, discard: control.folder });
    return { ...warden, cleanUp: control.close, findAddress: control.findAddress };
  } catch (error) {
    await control.close();
    throw error;
  }
}

function startWarden(order: object): Pick<Launch, "child" | "end" | "usage"> {
  const child = spawn(process.execPath, [sandboxAsset("warden.mjs")], {
    env: {},
    detached: true,
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  let usage: Usage = { memoryBytes: 0, processes: 0 };
  child.on("message", (latest: Usage) => {
    usage = latest;
  });
  // By message, since the order holds secrets. One that cannot be sent finds the warden already gone.
  const tell = (message: object | string) => void child.send(message, () => {});
  tell(order);
  return { child, end: () => tell("end"), usage: async () => usage };
}

async function renew(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
}
