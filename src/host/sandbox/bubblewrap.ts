import { execFile, spawn } from "node:child_process";
import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { join, sep } from "node:path";
import type { Writable } from "node:stream";
import { promisify } from "node:util";
import { messageOf } from "../../core/errors.ts";
import type { Log } from "../../store/log.ts";
import { appArmorFix } from "./apparmor.ts";
import { prepareMountPoint } from "./attachments.ts";
import type { Command } from "./command.ts";
import { openControl } from "./control.ts";
import { environmentOf, findProgram, NODE_FOLDERS, sandboxAsset } from "./environment.ts";
import { type Confinement, type Launch, type Launcher, launcher } from "./launch.ts";

const ISOLATION = "--unshare-all --unshare-user --cap-drop ALL --die-with-parent --new-session --clearenv".split(" ");
const TEMPORARY_BYTES = String(512 * 1024 ** 2);
const USR_FOLDERS = ["bin", "sbin", "lib", "lib64", "libexec", "share", "local/bin", "local/lib"];
const ETC_FILES = ["alternatives", "ld.so.cache", "localtime", "ssl/certs", "ssl/openssl.cnf"];

/** Finds bubblewrap and runs Node in it once: being installed does not mean that the kernel allows it. */
export async function probeBubblewrap(home: string): Promise<Confinement> {
  const program = findProgram("bwrap");
  if (!program) {
    return { available: false, problem: "bubblewrap is not installed.", fix: "Install it (apt install bubblewrap)." };
  }
  const bwrap = (...args: string[]) => promisify(execFile)(program, args, { env: {}, timeout: 20_000 });
  try {
    const system = [...ISOLATION, "--disable-userns", ...systemMounts(home)];
    const [version] = await Promise.all([bwrap("--version"), bwrap(...system, process.execPath, "--version")]);
    const launch: Launcher = (...order) => launchInBubblewrap({ program, system }, ...order);
    return { available: true, detail: version.stdout.trim(), launch };
  } catch (error) {
    const complaint = messageOf(error).trim().split("\n").at(-1) ?? "";
    return {
      available: false,
      problem: `bubblewrap cannot start here: ${complaint}`,
      fix:
        (await appArmorFix(complaint)) ??
        "Use bubblewrap 0.8 or later, and allow unprivileged user namespaces on this machine or in this container.",
    };
  }
}

async function launchInBubblewrap(
  { program, system }: { program: string; system: string[] },
  command: Command,
  serves: boolean,
  log?: Log,
): Promise<Launch> {
  for (const { at } of command.attachments ?? []) await prepareMountPoint(command.folder, at);
  const { plan, readable, alsoWritable, ...control } = await openControl(command, serves, log);
  const env = { ...environmentOf(command, { sandboxed: true, home: "/tmp" }), ...control.env };
  const args = [
    ...system,
    ...projectMounts({ ...command, readable, alsoWritable }),
    ...Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", command.cwd ?? command.folder],
  ];
  // Arguments go through a pipe, since they hold secrets. The environment is empty, since /proc/1/environ shows it.
  const child = spawn(program, ["--args", "3", "--", ...(serves || plan.routes.length ? launcher(plan) : plan.argv)], {
    env: {},
    detached: true,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  // The pipe breaks only when bubblewrap has ended, which its exit reports.
  (child.stdio[3] as Writable).on("error", () => {}).end(`${args.join("\0")}\0`);
  return { child, cleanUp: control.close, findAddress: control.findAddress };
}

/** Programs and libraries, and nothing that holds settings. */
function systemMounts(home: string): string[] {
  const readable = new Set([
    ...USR_FOLDERS.map((name) => `/usr/${name}`),
    ...ETC_FILES.map((name) => `/etc/${name}`),
    "/nix/store",
    ...NODE_FOLDERS,
  ]);
  const homeIsExposed = existsSync(home) && [...readable].some((folder) => home.startsWith(folder + sep));
  return [
    ...["--proc", "/proc", "--dev", "/dev", ...temporary("/dev/shm"), ...temporary("/tmp")],
    ...["/bin", "/sbin", "/lib", "/lib64"].filter((path) => existsSync(path)).flatMap(linkOrBind),
    ...[...readable].flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--ro-bind", sandboxAsset("hosts"), "/etc/hosts"],
    ...(homeIsExposed ? temporary(home) : []),
  ];
}

function projectMounts({ folder, alsoWritable = [], readable = [], attachments = [] }: Command): string[] {
  return [
    ...readable.flatMap((path) => ["--ro-bind", path, path]),
    ...[folder, ...alsoWritable].flatMap((path) => ["--bind", path, path]),
    ...attachments.flatMap(({ from, at, scratch = [] }) => [
      ...["--ro-bind", from, at],
      ...scratch.flatMap((name) => temporary(join(at, name))),
    ]),
  ];
}

function linkOrBind(path: string): string[] {
  return lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path];
}

function temporary(path: string): string[] {
  return ["--size", TEMPORARY_BYTES, "--tmpfs", path];
}
