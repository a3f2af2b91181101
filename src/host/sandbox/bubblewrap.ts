import { execFile } from "node:child_process";
import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { messageOf } from "../../core/errors.ts";
import type { Availability } from "../availability.ts";
import type { Command } from "./command.ts";
import { findProgram } from "./environment.ts";

const ISOLATION = "--unshare-all --unshare-user --cap-drop ALL --die-with-parent --new-session --clearenv".split(" ");
const TEMPORARY_BYTES = String(512 * 1024 ** 2);
const USR_FOLDERS = ["bin", "sbin", "lib", "lib64", "libexec", "share", "local/bin", "local/lib"];
const ETC_FILES = ["alternatives", "ld.so.cache", "localtime", "ssl/certs", "ssl/openssl.cnf"];

export function sandboxAsset(name: string): string {
  return fileURLToPath(new URL(`../../../templates/sandbox/${name}`, import.meta.url));
}

export type Bubblewrap = { program: string; argumentsFor(command: Command, env: Record<string, string>): string[] };

/** Finds bubblewrap and runs Node in it once: being installed does not mean that the kernel allows it. */
export async function probeBubblewrap(home: string): Promise<Availability & { bubblewrap?: Bubblewrap }> {
  if (process.platform !== "linux") {
    const fix = "Run Handover on Linux with bubblewrap, or approve each command.";
    return { available: false, problem: "Handover has a sandbox only on Linux.", fix };
  }
  const program = findProgram("bwrap");
  if (!program) {
    return { available: false, problem: "bubblewrap is not installed.", fix: "Install it (apt install bubblewrap)." };
  }
  const bwrap = (...args: string[]) => promisify(execFile)(program, args, { env: {}, timeout: 20_000 });
  try {
    const system = [...ISOLATION, "--disable-userns", ...systemMounts(home)];
    const [version] = await Promise.all([bwrap("--version"), bwrap(...system, process.execPath, "--version")]);
    const argumentsFor: Bubblewrap["argumentsFor"] = (command, env) => [
      ...system,
      ...projectMounts(command),
      ...Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]),
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", command.cwd ?? command.folder],
    ];
    return { available: true, detail: version.stdout.trim(), bubblewrap: { program, argumentsFor } };
  } catch (error) {
    return {
      available: false,
      problem: `bubblewrap cannot start here: ${messageOf(error).trim().split("\n").at(-1)}`,
      fix: "Use bubblewrap 0.8 or later, and allow unprivileged user namespaces on this machine or in this container.",
    };
  }
}

/** Programs and libraries, and nothing that holds settings. */
function systemMounts(home: string): string[] {
  const nodePrefix = dirname(dirname(process.execPath));
  const readable = new Set([
    ...USR_FOLDERS.map((name) => `/usr/${name}`),
    ...ETC_FILES.map((name) => `/etc/${name}`),
    ...["/nix/store", join(nodePrefix, "bin"), join(nodePrefix, "lib"), process.execPath],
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
