import { readdir, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import type { CheckResult, FileHash } from "../../../core/check.ts";
import { HandoverError } from "../../../core/errors.ts";
import { sha256OfFile } from "../../../store/hash.ts";
import { Workspace } from "../../../store/workspace.ts";
import type { AppContract } from "../spec/contract.ts";
import { checkPages, type Judged, type PageTools } from "./pages/check-pages.ts";
import { serveFolder } from "./pages/static-server.ts";
import { checkScenarios } from "./scenarios/index.ts";

type Tools = PageTools & { contract: AppContract | undefined };

/** `handover check` of a URL, a folder with an index.html, or one HTML file. Null for anything else. */
export async function checkSite(target: string, tools: Tools): Promise<CheckResult[] | null> {
  if (/^https?:\/\//i.test(target)) return checkAt(addressOf(target), tools, { target, files: [] });
  const site = await siteAt(target);
  if (!site) return null;
  const served = await serveFolder(site.root);
  try {
    const path = site.entry === "index.html" ? "" : encodeURIComponent(site.entry);
    return await checkAt(`${served.origin}/${path}`, tools, { target, files: await site.hashes() });
  } finally {
    await served.close();
  }
}

async function checkAt(url: string, tools: Tools, judged: Judged): Promise<CheckResult[]> {
  const pages = await checkPages({ url }, tools, judged);
  const launch = async () => ({ origin: url, close: async () => {} });
  return [...pages, ...(await checkScenarios(tools.contract?.scenarios, launch, tools, judged))];
}

async function siteAt(target: string): Promise<{ root: string; entry: string; hashes(): Promise<FileHash[]> } | null> {
  // The target may be an address, or nothing at all, which the caller reports.
  const found = await stat(target).catch(() => null);
  if (found?.isFile() && /\.html?$/i.test(target)) {
    // Its folder may be anything, such as a home folder, so only the file is hashed.
    const entry = basename(target);
    return { root: dirname(target), entry, hashes: async () => [{ path: entry, sha256: await sha256OfFile(target) }] };
  }
  const names = found?.isDirectory() ? await readdir(target) : [];
  const entry = names.find((name) => name === "index.html") ?? names.find((name) => /^index\.html?$/i.test(name));
  if (!entry) return null;
  const hashes = async () => [...(await new Workspace(target).snapshot())].map(([path, sha256]) => ({ path, sha256 }));
  return { root: target, entry, hashes };
}

function addressOf(target: string): string {
  if (URL.canParse(target)) return new URL(target).href;
  throw new HandoverError({
    code: "invalid-url",
    problem: `${target} is not a valid address.`,
    fix: "Give a whole address, such as http://localhost:5173/.",
  });
}
