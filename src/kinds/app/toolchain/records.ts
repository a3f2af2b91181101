import type { Records } from "../../../store/records.ts";
import type { App } from "../apps.ts";

/** A build that succeeded. Paths are relative to the app. */
export type Build = {
  key: string;
  files: string[];
  /** The folder that holds index.html, or null when the app's own server answers every request. */
  site: string | null;
  /** The back end's bundle, if it has one that runs by itself. */
  api: string | null;
};

export type CommandRecord = {
  command: string;
  /** Null when it was ended at a limit, or could not start. */
  exitCode: number | null;
  passed: boolean;
  /** When it ended. */
  at: string;
  milliseconds: number;
  log: string;
  /** The key of the files that it ran on. */
  key: string;
};

type Latest = "build" | "tests";

/** The folder of records that holds a build's files, under their paths in the app. */
export function buildFolder(key: string): string {
  return `app/builds/${key}`;
}

/** The build of exactly these files, whichever task or check made it. */
export function buildOf({ key }: Pick<App, "key">, records: Records): Promise<Build | null> {
  return records.readJson(`${buildFolder(key)}.json`);
}

export function latestRun(of: Latest, records: Records): Promise<CommandRecord | null> {
  return records.readJson(`app/latest-${of}.json`);
}

export function recordRun(of: Latest, records: Records, run: Omit<CommandRecord, "at">): Promise<void> {
  return records.writeJson(`app/latest-${of}.json`, { ...run, at: new Date().toISOString() });
}
