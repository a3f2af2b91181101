import { posix } from "node:path";
import type { OutputKind } from "../../core/output.ts";
import { fileNameOf, folderOf, isInside } from "../../core/paths.ts";
import type { FileHashes } from "../../core/snapshot.ts";
import { dependenciesOf, type Manifest, parseManifest } from "../../host/packages/manifest.ts";
import { sha256 } from "../../store/hash.ts";

const SERVER_FRAMEWORKS = ["fastify", "express", "hono", "koa"];

/** A folder with a package.json, and all beneath it. */
export type App = {
  /** Its place in the project. The project's root is "". */
  folder: string;
  /** By path within the app. */
  files: FileHashes;
  /** The hash of those files, under which its build is kept. */
  key: string;
  scripts: Record<string, string>;
  /** What it and the packages within it depend on. */
  dependencies: Set<string>;
};

type Read = (path: string) => Promise<Uint8Array>;

export async function appsIn(files: FileHashes, read: Read): Promise<App[]> {
  const folders = [...files.keys()].filter((path) => fileNameOf(path) === "package.json").map(folderOf);
  const outermost = folders.filter((folder) => !folders.some((other) => other !== folder && isInside(folder, other)));
  return Promise.all(outermost.map((folder) => appAt(folder, files, read)));
}

/** The app that a contract's entry points into, else the first that uses React, else the first. */
export async function mainApp(files: FileHashes, read: Read, entry = ""): Promise<App | undefined> {
  const apps = await appsIn(files, read);
  return apps.find(({ folder }) => isInside(entry, folder)) ?? apps.find(outputKindOf) ?? apps[0];
}

export function hasServerFramework({ dependencies }: App): boolean {
  return SERVER_FRAMEWORKS.some((name) => dependencies.has(name));
}

export function outputKindOf(app: App): OutputKind | null {
  if (!app.dependencies.has("react")) return null;
  return hasServerFramework(app) || app.files.has("pnpm-workspace.yaml") ? "fullstack-app" : "react-app";
}

export function projectPathOf(app: App, path: string): string {
  return posix.join(app.folder, path);
}

export async function appAt(folder: string, projectFiles: FileHashes, read: Read): Promise<App> {
  const entries = [...projectFiles]
    .filter(([path]) => isInside(path, folder))
    .map(([path, hash]) => [folder ? path.slice(folder.length + 1) : path, hash] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const manifestAt = async (path: string): Promise<Manifest> => {
    const text = new TextDecoder().decode(await read(posix.join(folder, path)));
    try {
      return parseManifest(text, path);
    } catch {
      // The build reports a broken package.json. The folder is still an app.
      return {};
    }
  };
  const paths = entries.map(([path]) => path).filter((path) => fileNameOf(path) === "package.json");
  const manifests = await Promise.all(paths.map(manifestAt));
  return {
    folder,
    files: new Map(entries),
    key: sha256(JSON.stringify(entries)).slice(0, 32),
    scripts: manifests[paths.indexOf("package.json")]?.scripts ?? {},
    dependencies: new Set(manifests.flatMap((manifest) => Object.keys(dependenciesOf(manifest)))),
  };
}
