import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { HandoverError } from "../core/errors.ts";
import type { Approve } from "../core/signal.ts";
import { listOf, plural } from "../core/words.ts";
import type { Folder } from "../store/folder.ts";
import type { Records } from "../store/records.ts";
import { Workspace } from "../store/workspace.ts";
import { type DependencySet, LOCKFILE, readDependencySet } from "./packages/dependency-set.ts";
import { DEPENDENCY_FIELDS, parseManifest, parseRegistryPackage } from "./packages/manifest.ts";
import { InstallError, npmInstall } from "./packages/npm.ts";
import { attachmentsOf, type CacheSettings, storeFor } from "./packages/store.ts";
import type { Attachment } from "./sandbox/command.ts";

export const STARTERS = ["react", "fullstack"] as const;
export type Starter = (typeof STARTERS)[number];

/** The record that lists the packages which the user has allowed for a project. */
export const APPROVED_PACKAGES = "app/packages.json";

export type PackageTools = { settings: CacheSettings; records: Records; approve: Approve; signal: AbortSignal };

export function starterFolder(name: Starter | "common"): Folder {
  return new Workspace(fileURLToPath(new URL(`../../templates/apps/${name}`, import.meta.url)));
}

/** Installs the starters' dependencies ahead of the first app. */
export async function prepareStarters(settings: CacheSettings, signal = new AbortController().signal): Promise<void> {
  for (const dependencies of await starterDependencies()) await storeFor(dependencies, settings, signal);
}

/** The read-only node_modules for the app in a folder. A package needs approval however it got into the files. */
export async function dependenciesFor(appFolder: string, tools: PackageTools): Promise<Attachment[]> {
  const dependencies = await readDependencySet(new Workspace(appFolder));
  await requireApproval(dependencies.names, tools);
  try {
    return attachmentsOf(await storeFor(dependencies, tools.settings, tools.signal), dependencies, appFolder);
  } catch (error) {
    const isStarter = (await starterDependencies()).some(({ key }) => key === dependencies.key);
    if (!(isStarter && error instanceof InstallError && error.kind === "input")) throw error;
    const fix = "Check that your registry carries the starter's packages, then run again.";
    throw new InstallError({ kind: "setup", problem: error.problem, fix }, error.log);
  }
}

/** Adds registry packages to package.json and brings the lockfile into line with it. No package's code runs. */
export async function addPackages(
  appFolder: string,
  { packages, dev = false }: { packages: string[]; dev?: boolean },
  tools: PackageTools,
): Promise<void> {
  const app = new Workspace(appFolder);
  const dependencies = await readDependencySet(app);
  if (packages.length === 0 && dependencies.locked) return;
  await requireApproval([...packages.map(nameOf), ...dependencies.names], tools);
  const staging = new Workspace(await mkdtemp(join(tmpdir(), "handover-packages-")));
  try {
    const args = ["--package-lock-only", "--save", ...(dev ? ["--save-dev"] : []), "--", ...packages];
    await npmInstall(staging.root, dependencies, args, tools.signal);
    // Allowing a package allows those that it depends on.
    await remember((await readDependencySet(staging)).names, tools.records);
    await adopt(staging, app, packages.map(nameOf));
  } finally {
    await rm(staging.root, { recursive: true, force: true });
  }
}

async function adopt(staging: Folder, app: Folder, added: string[]): Promise<void> {
  await app.write(LOCKFILE, `${JSON.stringify(JSON.parse(await staging.readText(LOCKFILE)), null, 2)}\n`);
  if (added.length === 0) return;
  const resolved = parseManifest(await staging.readText("package.json"), "package.json");
  const manifest = JSON.parse(await app.readText("package.json"));
  for (const field of DEPENDENCY_FIELDS) {
    manifest[field] = Object.keys(resolved[field] ?? {}).length > 0 ? resolved[field] : undefined;
  }
  await app.write("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
}

function nameOf(text: string): string {
  const name = parseRegistryPackage(text)?.name;
  if (name) return name;
  throw new HandoverError({
    code: "not-from-registry",
    problem: `"${text}" is not the name of a package in the registry.`,
    fix: "Give a name such as date-fns or date-fns@4. Addresses, files and repositories are not installed.",
  });
}

function starterDependencies(): Promise<DependencySet[]> {
  return Promise.all(STARTERS.map((name) => readDependencySet(starterFolder(name))));
}

async function requireApproval(names: string[], { records, approve }: PackageTools): Promise<void> {
  const approved = (await records.readJson<string[]>(APPROVED_PACKAGES)) ?? [];
  const known = new Set([...approved, ...(await starterDependencies()).flatMap((starter) => starter.names)]);
  const fresh = [...new Set(names)].filter((name) => !known.has(name));
  if (fresh.length === 0) return;
  const shown = fresh.length > 12 ? [...fresh.slice(0, 10), plural(fresh.length - 10, "more package")] : fresh;
  const action = `install ${listOf(shown)} from the npm registry`;
  if (await approve({ like: "package", action })) return remember(fresh, records);
  throw new HandoverError({
    code: "not-approved",
    kind: "forbidden",
    problem: `Handover was not allowed to ${action}.`,
    fix: "Do without it, or run again and approve it, or pass --auto.",
    fixOnPage: "Do without it, or resume the project and allow it when asked.",
  });
}

async function remember(names: string[], records: Records): Promise<void> {
  const approved = (await records.readJson<string[]>(APPROVED_PACKAGES)) ?? [];
  await records.writeJson(APPROVED_PACKAGES, [...new Set([...approved, ...names])].sort());
}
