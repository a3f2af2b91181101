import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { createBrowser } from "../../src/host/browser.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of the page as it is shipped. It is built once for each state of its sources. */
export async function builtPage() {
  const sources = ["src/web", "src/core", "src/kinds"]
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), join(root, "vite.config.ts"), join(root, "package-lock.json")]) {
    hash.update(file).update(readFileSync(file));
  }
  const folder = join(root, "node_modules/.cache/page", hash.digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;

  // Test files run side by side, so a build is put in place only once it is whole.
  const own = `${folder}-${process.pid}`;
  try {
    await execa("vite", ["build", "--outDir", own], { cwd: root, preferLocal: true, env: { NODE_ENV: "production" } });
  } catch (error) {
    // Vite allows one build at a time. The one under way is most likely of these very sources.
    if (!error.stderr?.includes("Found another Vite build process")) throw error;
    return sleep(1000).then(builtPage);
  }
  try {
    renameSync(own, folder);
  } catch {
    rmSync(own, { recursive: true });
  }
  return folder;
}

export async function launchBrowser() {
  const found = await createBrowser({ home: tmpdir(), browserPath: process.env.HANDOVER_BROWSER }).probe();
  if (!found.available) throw new Error(`${found.problem} ${found.fix}`);
  return chromium.launch({ executablePath: found.detail });
}
