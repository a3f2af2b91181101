import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { npm, readJson, root, StepFailed, tell, tool } from "./processes.mjs";

const STAMP = join(root, "dist", ".built-from");

export function installDependencies() {
  const isFresh = !existsSync(join(root, "node_modules", ".package-lock.json"));
  if (!isFresh && matchesLockfile()) return;
  tell("Installing dependencies…");
  // npm hands its own flags down to this script. `-g`, `--omit=dev` or `--dry-run` must not reach this install.
  const own = ["--global=false", "--location=project", "--prefix", root, "--include=dev", "--dry-run=false"];
  const quiet = ["--ignore-scripts", "--no-audit", "--no-fund", "--json=false"];
  if (npm([...(isFresh ? ["ci"] : ["install", "--no-save"]), ...own, ...quiet])) return;
  throw new StepFailed(
    "npm could not install the dependencies.",
    "Check the network and npm's message above. Behind a company proxy, set HTTPS_PROXY and NODE_EXTRA_CA_CERTS: see docs/network.md.",
  );
}

function matchesLockfile() {
  const installed = readJson("node_modules/.package-lock.json").packages;
  return Object.entries(readJson("package-lock.json").packages).every(
    ([path, { version, optional }]) =>
      path === "" || (installed[path] ? installed[path].version === version : optional),
  );
}

/** Builds the program into dist/ and the page into dist/web, unless they were built from these very sources. */
export function build() {
  const sources = digestOfSources();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;
  tell("Building…");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  // Types are the business of `npm run typecheck`.
  const built = tool("typescript", "tsc", ["--noCheck"]) && tool("vite", "vite", ["build", "--logLevel", "warn"]);
  if (!built) throw new StepFailed("The build failed.", "Mend what the message above names, then try again.");
  chmodSync(join(root, "dist", "cli", "main.js"), 0o755);
  writeFileSync(STAMP, sources);
}

function digestOfSources() {
  const sources = readdirSync(join(root, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const settings = ["package-lock.json", "tsconfig.json", "vite.config.ts"].map((name) => join(root, name));
  const hash = createHash("sha256");
  for (const path of [...sources.sort(), ...settings]) hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}
