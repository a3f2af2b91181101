import { posix } from "node:path";
import { fileNameOf, folderOf } from "../../../core/paths.ts";
import type { CleanCopy } from "./clean-copy.ts";
import { type Step, tool } from "./steps.ts";

const WEB_FOLDER = "apps/web";
const API_FOLDER = "apps/api";
const OWN_TSCONFIG = "tsconfig.handover.json";
const VITE_CONFIG = /^vite\.config\.[cm]?[jt]s$/;

/** The bundle that the full-stack starter's API builds to. It needs no node_modules. */
export const API_BUNDLE = `${API_FOLDER}/dist/server.mjs`;

/** Handover's own commands for an app that Vite builds, else null. `trusted` is a user's work, not an agent's. */
export async function viteRecipe(copy: CleanCopy, { trusted }: { trusted: boolean }): Promise<Step[] | null> {
  const web = webFolderOf(copy);
  if (web === undefined || !copy.app.dependencies.has("vite")) return null;
  const hasApi = [...copy.sources].some((path) => folderOf(path) === API_FOLDER && VITE_CONFIG.test(fileNameOf(path)));
  const builds = (hasApi ? [web, API_FOLDER] : [web]).map(async (folder) => ({
    label: `vite build ${folder}`.trim(),
    run: await tool(copy, "vite", "build"),
    cwd: folder,
  }));
  // Other people's monorepos use the same folder names, with a tsconfig.json in each package.
  const isStarter =
    web === WEB_FOLDER &&
    (!trusted || (copy.sources.has("tsconfig.json") && !copy.sources.has(`${web}/tsconfig.json`)));
  const typeCheck = await (isStarter ? starterTypeCheck(copy) : ordinaryTypeCheck(copy, web));
  return [...typeCheck, ...(await Promise.all(builds))];
}

/** What the app's author would run. Only for work that a user brings to `handover check`. */
export function ownRecipe({ app }: CleanCopy): Step[] {
  return app.scripts.build ? [{ label: "npm run build", run: ["npm", "run", "build"] }] : [];
}

function webFolderOf({ sources }: CleanCopy): string | undefined {
  const configured = [...sources].filter((path) => VITE_CONFIG.test(fileNameOf(path))).map(folderOf);
  return [WEB_FOLDER, "", ...configured].find((folder) => sources.has(posix.join(folder, "index.html")));
}

/** In the starters' layout the app's options hold, but which files are checked, and that they are, is not its to say. */
async function starterTypeCheck(copy: CleanCopy): Promise<Step[]> {
  const compilerOptions = { noCheck: false, noEmit: true, strict: true };
  const config = { extends: "./tsconfig.json", compilerOptions, include: ["apps/*/src"], exclude: [] };
  await copy.write(OWN_TSCONFIG, JSON.stringify(config));
  return [{ label: "tsc", run: await tool(copy, "tsc", "--project", OWN_TSCONFIG, "--pretty", "false") }];
}

async function ordinaryTypeCheck(copy: CleanCopy, web: string): Promise<Step[]> {
  const { dependencies } = copy.app;
  const config = [web, ""].map((folder) => posix.join(folder, "tsconfig.json")).find((path) => copy.sources.has(path));
  const checker = dependencies.has("vue-tsc") ? "vue-tsc" : "tsc";
  // Plain tsc cannot read Vue's or Svelte's components.
  const canRead = checker === "vue-tsc" || !(dependencies.has("vue") || dependencies.has("svelte"));
  if (!config || !dependencies.has("typescript") || !canRead) return [];
  const refersToOthers = (await copy.readText(config)).includes('"references"');
  const args = refersToOthers ? ["--build", config] : ["--noEmit", "--project", config];
  return [{ label: checker, run: await tool(copy, checker, ...args, "--pretty", "false") }];
}
