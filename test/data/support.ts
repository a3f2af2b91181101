import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { LogOutput } from "../../src/core/log-output.ts";
import { restoreBackup } from "../../src/studio/backup/restore-backup.ts";
import { writeBackup } from "../../src/studio/backup/write-backup.ts";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { temporaryFolder, testSettings } from "../support/contexts.ts";
import { studioOn } from "../support/studio.ts";

export async function backupOf({ settings }, file = join(temporaryFolder(), "backup.zip"), options = {}) {
  return (await writeBackup(settings, file, options)).file;
}

/** Restores into a new folder, and gives the settings of `like` that point at it. */
export async function restored(file, like = { settings: testSettings() }, more = {}) {
  const settings = { ...like.settings, home: temporaryFolder(), databaseUrl: undefined, ...more };
  return { settings, summary: await restoreBackup(() => settings, file) };
}

export async function restoredStudio(file, like, more) {
  return studioOn((await restored(file, like, more)).settings);
}

export function verify(target) {
  return verifyHandOver(target, { settings: testSettings(), approve: async () => false });
}

export async function expectToVerify(studio, project) {
  const { checks } = await verify((await studio.handOverTo(project, { attachments: true })).root);
  expect(checks.filter(({ required, state }) => required && state !== "passed")).toEqual([]);
}

export const onDisk = (studio, id, path) => readFileSync(join(studio.settings.home, "projects", id, path), "utf8");

/** For a studio's settings. `lines` fills with what is logged. */
export function keptLog(level = "warn") {
  const lines = [];
  return { lines, log: new LogOutput(level, (line) => lines.push(JSON.parse(line))) };
}
