import { posix } from "node:path";
import { fileNameOf, folderOf } from "../../../core/paths.ts";
import type { CleanCopy } from "./clean-copy.ts";
import { type Step, tool } from "./steps.ts";

const WEB_FOLDER = "apps/web";
const API_FOLDER = "apps/api";
const OWN_TSCONFIG = "tsconfig.handover.json";
const PLAIN_BUILD = /^((vue-)?tsc[^&]*&& *)?vite build$/;
const VITE_CONFIG = /^vite\.config\.[cm]?[jt]s$/;

/** The bundle that the full-stack starter's API builds to. It needs no node_modules. */
export const API_BUNDLE = `${API_FOLDER}/dist/server.mjs`;

/**
 * The commands that build an app, or null when it has none. An agent's app gets Handover's own, whatever its scripts say.
 * A `trusted` app is one that a user brought to `handover check`: where Vite alone would not do, its script is run.
 */
export async function recipeFor(copy: CleanCopy, { trusted }: { trusted: boolean }): Promise<Step[] | null> {
  const { sources, app } = copy;
  const script = app.scripts.build ?? "";
  const ownBuild: Step[] = script ? [{ label: "npm run build", run: ["npm", "run", "build"] }] : [];
  const web = webFolderOf(copy);
  if (web === undefined || !app.dependencies.has("vite")) return trusted ? ownBuild : null;

  // Other people's monorepos use the same folder names, with a tsconfig.json in each package.
  const sharesConfig = sources.has("tsconfig.json") && !sources.has(`${WEB_FOLDER}/tsconfig.json`);
  if (web === WEB_FOLDER && (sharesConfig || !trusted)) {
    const hasApi = sources.has(`${API_FOLDER}/vite.config.ts`);
    const builds = (hasApi ? [web, API_FOLDER] : [web]).map((folder) => viteBuild(copy, folder));
    return Promise.all([starterTypeCheck(copy), ...builds]);
  }
  const doesMore = trusted && /\b(vite build|npm run)\b/.test(script) && !PLAIN_BUILD.test(script);
  return [...(await ordinaryTypeCheck(copy, web)), ...(doesMore ? ownBuild : [await viteBuild(copy, web)])];
}

async function viteBuild(copy: CleanCopy, folder: string): Promise<Step> {
  return { label: `vite build ${folder}`.trim(), run: await tool(copy, "vite", "build", "--base", "/"), cwd: folder };
}

function webFolderOf({ sources }: CleanCopy): string | undefined {
  const configured = [...sources].filter((path) => VITE_CONFIG.test(fileNameOf(path))).map(folderOf);
  return [WEB_FOLDER, "", ...configured].find((folder) => sources.has(posix.join(folder, "index.html")));
}

/** In the starters' layout the app's options hold, but which files are checked, and that they are, is not its to say. */
async function starterTypeCheck(copy: CleanCopy): Promise<Step> {
  const compilerOptions = { noCheck: false, noEmit: true, strict: true };
  const config = { extends: "./tsconfig.json", compilerOptions, include: ["apps/*/src"], exclude: [] };
  await copy.write(OWN_TSCONFIG, JSON.stringify(config));
  return { label: "tsc", run: await tool(copy, "tsc", "--project", OWN_TSCONFIG, "--pretty", "false") };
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
