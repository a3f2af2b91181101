import { access, constants, readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join, posix, win32 } from "node:path";
import { ifMissing } from "../store/disk.ts";

const COMMANDS = [
  "google-chrome-stable",
  "google-chrome",
  "microsoft-edge-stable",
  "microsoft-edge",
  "chromium",
  "chromium-browser",
];
const MAC_APPS = ["Google Chrome", "Microsoft Edge", "Chromium"];
const WINDOWS_PROGRAMS = [
  "Google\\Chrome\\Application\\chrome.exe",
  "Microsoft\\Edge\\Application\\msedge.exe",
  "Chromium\\Application\\chrome.exe",
];

/** Where Chrome, Edge and Chromium are installed, best first. */
export function usualBrowserPaths(platform: NodeJS.Platform, environment: NodeJS.ProcessEnv): string[] {
  if (platform === "win32") {
    const roots = [environment.PROGRAMFILES, environment["PROGRAMFILES(X86)"], environment.LOCALAPPDATA];
    return WINDOWS_PROGRAMS.flatMap((program) => roots.flatMap((root) => (root ? win32.join(root, program) : [])));
  }
  const folders = (environment.PATH ?? "").split(":").filter(posix.isAbsolute);
  const commands = COMMANDS.flatMap((command) => folders.map((folder) => posix.join(folder, command)));
  if (platform !== "darwin") return [...commands, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge"];
  const roots = ["/Applications", posix.join(environment.HOME ?? homedir(), "Applications")];
  return [...MAC_APPS.flatMap((app) => roots.map((root) => `${root}/${app}.app/Contents/MacOS/${app}`)), ...commands];
}

export function downloadedBrowsersFolder(home: string): string {
  return join(home, "browsers");
}

/** Browsers that Settings has downloaded, newest first. */
export async function downloadedBrowserPaths(home: string): Promise<string[]> {
  const folder = downloadedBrowsersFolder(home);
  const paths = await readdir(folder, { recursive: true }).catch(ifMissing([]));
  return paths
    .filter((path) => /^(chrome-headless-shell|headless_shell)(\.exe)?$/.test(basename(path)))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((path) => join(folder, path));
}

export async function firstProgram(paths: string[]): Promise<string | null> {
  for (const path of paths) {
    const entry = await access(path, constants.X_OK).then(
      () => stat(path),
      // Most of the usual places hold nothing.
      () => null,
    );
    if (entry?.isFile()) return path;
  }
  return null;
}
