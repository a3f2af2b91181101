import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { HandoverError } from "../../core/errors.ts";
import { fileNameOf, folderOf } from "../../core/paths.ts";
import type { Folder } from "../../store/folder.ts";
import { sha256 } from "../../store/hash.ts";
import {
  DEPENDENCY_FIELDS,
  dependenciesOf,
  type Manifest,
  parseJsonFile,
  parseManifest,
  registryNameOf,
} from "./manifest.ts";

export const LOCKFILE = "package-lock.json";

/** What an app depends on, rewritten so that npm can run outside the sandbox: no scripts, addresses or settings. */
export type DependencySet = {
  /** Manifests and the lockfile, by path. */
  files: Record<string, string>;
  /** The folders of its packages: "" and any workspaces. */
  members: string[];
  /** Every package that the manifests or the lockfile name. */
  names: string[];
  /** Whether the lockfile agrees with package.json. */
  locked: boolean;
  key: string;
};

const Specs = z.record(z.string(), z.string()).optional();
const LockEntrySchema = z.looseObject({
  name: z.string().optional(),
  version: z.string().optional(),
  dependencies: Specs,
  devDependencies: Specs,
  optionalDependencies: Specs,
  peerDependencies: Specs,
});
type LockEntry = z.infer<typeof LockEntrySchema>;
const LockSchema = z.object({ packages: z.record(z.string(), LockEntrySchema).default({}) });

export async function readDependencySet(app: Folder): Promise<DependencySet> {
  const read = async (folder: string) => {
    const path = posix.join(folder, "package.json");
    return { folder, path, manifest: parseManifest(await app.readText(path), path) };
  };
  const root = await read("");
  const workspaces = await workspacesOf(app, root.manifest);
  const members = [root, ...(await Promise.all(workspaces.map(read)))];
  const lock = (await app.exists(LOCKFILE))
    ? parseJsonFile(LockSchema, await app.readText(LOCKFILE), LOCKFILE).packages
    : {};

  const installs = Object.entries(lock).filter(([path, entry]) => lockedNameOf(path, entry));
  const files = Object.fromEntries(
    members.map(({ folder, path, manifest }) => {
      const { name, version, overrides } = manifest;
      const own = folder ? { name, version } : { name: "app", workspaces, overrides: checkedOverrides(overrides) };
      return [path, JSON.stringify({ ...own, ...checkedDependencies(manifest, path) })];
    }),
  );
  const packages = Object.fromEntries(installs.map(([path, entry]) => [path, withoutAddresses(entry)]));
  files[LOCKFILE] = JSON.stringify({ name: "app", lockfileVersion: 3, packages: { "": {}, ...packages } });

  const declared = members.flatMap(({ manifest }) => Object.entries(dependenciesOf(manifest)));
  const names = [
    ...declared.map(([name, spec]) => registryNameOf(name, spec)),
    ...installs.map(([path, entry]) => lockedNameOf(path, entry)),
  ];
  return {
    files,
    members: members.map(({ folder }) => folder),
    names: [...new Set(names)].filter((name) => name !== null),
    locked: isDeepStrictEqual(dependenciesOf(lock[""] ?? {}), dependenciesOf(root.manifest)),
    key: sha256(JSON.stringify([process.platform, process.arch, files])).slice(0, 24),
  };
}

async function workspacesOf(app: Folder, { workspaces }: Manifest): Promise<string[]> {
  const patterns = [...((Array.isArray(workspaces) ? workspaces : workspaces?.packages) ?? [])];
  if (await app.exists("pnpm-workspace.yaml")) {
    const { parse } = await import("yaml");
    const listed = z
      .object({ packages: z.array(z.string()) })
      .safeParse(parse(await app.readText("pnpm-workspace.yaml")));
    patterns.push(...(listed.data?.packages ?? []));
  }
  if (patterns.length === 0) return [];
  const packages = (await app.list()).filter((path) => fileNameOf(path) === "package.json").map(folderOf);
  // npm reads these paths as patterns again, so they must be plain.
  return packages.filter((folder) => /^[\w@./-]+$/.test(folder) && patterns.some((glob) => matches(folder, glob)));
}

function matches(folder: string, glob: string): boolean {
  const literal = posix.join(glob, ".").replace(/[^\w*/-]/g, "\\$&");
  return new RegExp(`^${literal.replace(/\*+/g, (stars) => (stars.length > 1 ? ".*" : "[^/]*"))}$`).test(folder);
}

function checkedDependencies(manifest: Manifest, path: string): object {
  const check = ([name, spec]: [string, string]) => {
    if (spec.startsWith("workspace:") && registryNameOf(name, "*")) return [name, "*"];
    if (registryNameOf(name, spec)) return [name, spec];
    throw notFromRegistry(path, name, spec);
  };
  return Object.fromEntries(
    DEPENDENCY_FIELDS.map((field) => [field, Object.fromEntries(Object.entries(manifest[field] ?? {}).map(check))]),
  );
}

function checkedOverrides(overrides: object = {}): object {
  for (const [name, value] of Object.entries(overrides)) {
    if (typeof value === "object" && value) checkedOverrides(value);
    else if (!/^\$[\w@/.-]+$/.test(value) && registryNameOf("same", String(value)) !== "same") {
      throw notFromRegistry("package.json", name, value);
    }
  }
  return overrides;
}

function notFromRegistry(path: string, name: string, spec: string): HandoverError {
  return new HandoverError({
    code: "not-from-registry",
    problem: `${path} takes ${name} from "${spec}". Handover installs only from the package registry.`,
    fix: "Depend on a published version, such as ^1.2.0.",
  });
}

function lockedNameOf(path: string, { name, version = "" }: LockEntry): string | null {
  const installedAs = /^(?:(?!\.\.?\/)[\w@.-]+\/)*node_modules\/(.+)$/.exec(path)?.[1];
  if (!installedAs || !registryNameOf(installedAs, "*") || !/^\d/.test(version)) return null;
  return registryNameOf(name ?? installedAs, version);
}

function withoutAddresses({ resolved: _address, link: _link, ...entry }: LockEntry): LockEntry {
  for (const field of [...DEPENDENCY_FIELDS, "peerDependencies"] as const) {
    const specs = entry[field];
    if (specs) entry[field] = Object.fromEntries(Object.entries(specs).filter((pair) => registryNameOf(...pair)));
  }
  return entry;
}
