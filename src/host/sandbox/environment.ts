import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "./command.ts";

const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];

/** Node and npm, wherever they were installed. */
export const NODE_FOLDERS = [
  ...["bin", "lib"].map((name) => join(dirname(dirname(process.execPath)), name)),
  process.execPath,
];

export function sandboxAsset(name: string): string {
  return fileURLToPath(new URL(`../../../templates/sandbox/${name}`, import.meta.url));
}

export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Those of Handover's own variables whose names match. */
export function inherited(names: RegExp): Record<string, string> {
  const entries = Object.entries(process.env);
  return Object.fromEntries(entries.flatMap(([name, value]) => (value && names.test(name) ? [[name, value]] : [])));
}

/** All that a command is told. Nothing of Handover's own environment reaches a sandboxed one. */
export function environmentOf(command: Command, place: { sandboxed: boolean; home: string }): Record<string, string> {
  const programs = [join(command.cwd ?? command.folder, "node_modules", ".bin"), dirname(process.execPath)];
  const system = place.sandboxed ? SYSTEM_PATH : [process.env.PATH ?? ""];
  return {
    ...(place.sandboxed ? {} : inherited(/^(SystemRoot|ComSpec|PATHEXT|TEMP|TMP|TMPDIR)$/i)),
    ...command.grants?.secrets,
    PATH: [...programs, ...system].join(delimiter),
    HOME: place.home,
    LANG: "C.UTF-8",
    CI: "1",
    NO_COLOR: "1",
    npm_config_update_notifier: "false",
    // Without a network, npm would otherwise retry for minutes.
    ...(place.sandboxed ? { npm_config_offline: "true" } : {}),
    ...command.env,
  };
}
