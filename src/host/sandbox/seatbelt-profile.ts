import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Command } from "./command.ts";
import { NODE_FOLDERS } from "./environment.ts";

/** Not all of /System or of Homebrew: the one leads to the user's files, and the other holds databases and settings. */
const SYSTEM_PATHS = [
  ...["/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/lib", "/usr/libexec", "/usr/share", "/nix/store"],
  ...["/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple/usr/lib"],
  ...["/var/db/dyld", "/var/db/timezone", "/var/select", "/etc/localtime", "/etc/ssl/cert.pem", "/etc/ssl/openssl.cnf"],
  ...["/opt/homebrew", "/usr/local", "/opt/local"].flatMap((prefix) =>
    ["bin", "lib", "opt", "Cellar", "etc/openssl@3/openssl.cnf", "etc/ca-certificates"].map((name) =>
      join(prefix, name),
    ),
  ),
];

/** What Node asks about the machine. Nothing about other processes. */
const SYSCTL_PREFIXES = ["hw.", "machdep.cpu.", "kern.os", "kern.max", "net.routetable."];
const SYSCTL_NAMES = [
  ...["argmax", "boottime", "hostname", "ngroups", "usrstack64", "version"].map((name) => `kern.${name}`),
  ...["sysctl.proc_translated", "vm.loadavg"],
];

const FIXED_RULES = [
  "(version 1)",
  "(deny default)",
  // The default does not cover this, and it would show the environment of Handover's own process.
  "(deny process-info*)",
  "(allow process-exec process-fork)",
  "(allow process-info* signal (target same-sandbox))",
  `(allow sysctl-read ${SYSCTL_PREFIXES.map((prefix) => `(sysctl-name-prefix "${prefix}")`).join(" ")})`,
  `(allow sysctl-read ${SYSCTL_NAMES.map((name) => `(sysctl-name "${name}")`).join(" ")})`,
  // The user's name, and changes to files for a dev server. No other service, so no keychain, DNS or `open`.
  '(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo") (global-name "com.apple.FSEvents"))',
  '(allow iokit-open (iokit-user-client-class "RootDomainUserClient"))',
  "(allow system-socket (socket-domain AF_UNIX))",
  '(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero"))',
  '(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))',
  '(allow file-read-metadata (literal "/dev") (literal "/dev/stdin") (literal "/dev/stdout") (literal "/dev/stderr"))',
];

export type Confined = Pick<Command, "folder" | "alsoWritable" | "readable" | "attachments"> & {
  /** Handover's data folder. */
  home: string;
  /** The folder in which unix sockets may be used. There is no other network. */
  sockets: string;
};

/** The arguments of `sandbox-exec` that come before the command. Paths are parameters, and never part of the text. */
export function seatbeltArguments(confined: Confined): string[] {
  const { home, sockets, folder, alsoWritable = [], readable = [], attachments = [] } = confined;
  const parameters = new Map<string, string>();
  const parameter = (path: string) => {
    if (!parameters.has(path)) parameters.set(path, `PATH_${parameters.size}`);
    return `(param "${parameters.get(path)}")`;
  };
  // A rule with no filter would apply to everything.
  const rule = (action: string, filter: "subpath" | "literal", paths: string[]) =>
    paths.length === 0
      ? []
      : [`(${action} ${[...new Set(paths)].map((path) => `(${filter} ${parameter(path)})`).join(" ")})`];

  const system = [...SYSTEM_PATHS, ...NODE_FOLDERS].filter((path) => existsSync(path));
  const writable = [folder, ...alsoWritable];
  const exposedHome = real([home].filter((path) => existsSync(path))).filter((path) =>
    real(system).some((open) => path.startsWith(open + sep)),
  );
  const attached = attachments.map(({ at, scratch = [] }) => ({ at, scratch: scratch.map((name) => join(at, name)) }));
  const fixed = [...writable, ...attached.flatMap(({ at, scratch }) => [at, ...scratch])];

  // A later rule wins over an earlier one, as a later mount does.
  const profile = [
    ...FIXED_RULES,
    ...rule("allow file-read* file-map-executable", "subpath", real(system)),
    ...rule("deny file-read*", "subpath", exposedHome),
    ...rule("allow file-read* file-map-executable", "subpath", real([...readable, ...writable])),
    ...rule("allow file-write*", "subpath", real(writable)),
    ...attached.flatMap(({ at, scratch }) => [
      ...rule("deny file-write*", "subpath", real([at])),
      ...rule("allow file-write*", "subpath", real(scratch)),
    ]),
    // Rules go by path, so a folder that could be renamed could be moved out of its rule, or swapped for a link.
    ...rule("deny file-write-unlink", "literal", real(fixed).flatMap(ancestry)),
    ...rule("allow file-read-metadata", "literal", [...system, ...readable, ...writable].flatMap(wayTo)),
    `(allow network-bind network-inbound (local unix-socket (subpath ${parameter(realpathSync.native(sockets))})))`,
    `(allow network-outbound (remote unix-socket (subpath ${parameter(realpathSync.native(sockets))})))`,
  ].join("\n");
  return [...[...parameters].flatMap(([path, name]) => ["-D", `${name}=${path}`]), "-p", profile];
}

/** Seatbelt sees a path with its links resolved: /private/var for /var. */
function real(paths: string[]): string[] {
  return paths.map((path) => realpathSync.native(path));
}

/** A path and all the folders above it but the root. */
function ancestry(path: string): string[] {
  return dirname(path) === path ? [] : [path, ...ancestry(dirname(path))];
}

/** The folders and links that are looked at in resolving a path. What else they hold stays hidden. */
function wayTo(path: string): string[] {
  const steps = ancestry(path).map((step) => join(realpathSync.native(dirname(step)), basename(step)));
  return [...steps, ...real([path]).flatMap(ancestry)];
}
