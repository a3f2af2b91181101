import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export class StepFailed extends Error {
  constructor(problem, fix) {
    super(problem);
    this.fix = fix;
  }
}

/** Standard output is left to the task itself: `npm pack` prints a file's name there, and `--json` a value. */
export function tell(message) {
  console.error(message);
}

export function succeeds(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

export function npm(args) {
  const cli = process.env.npm_execpath;
  if (cli?.endsWith("npm-cli.js")) return succeeds(process.execPath, [cli, ...args]);
  return succeeds("npm", args, { shell: process.platform === "win32" });
}

/** Runs a dependency's command with this Node, which needs no shell on any system. */
export function tool(name, command, args, options) {
  const { bin } = readJson(`node_modules/${name}/package.json`);
  return succeeds(process.execPath, [join(root, "node_modules", name, bin[command]), ...args], options);
}

export function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), "utf8"));
}

export function onPath(command) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, command)).find((path) => existsSync(path));
}
