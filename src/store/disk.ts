import { readdir, rm } from "node:fs/promises";
import type { Log } from "./log.ts";

/** For `.catch(ifMissing(null))`: absence is an answer, and any other failure stays one. */
export function ifMissing<Answer>(answer: Answer): (error: NodeJS.ErrnoException) => Answer {
  return (error) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return answer;
    throw error;
  };
}

/** A folder that has not been made yet holds nothing. */
export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(ifMissing([]));
}

/** Never rejects: a folder that is left behind must not fail the work that was done in it. */
export function removeFolder(folder: string, log: Log): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(
    log.failure("A folder could not be removed", { folder }),
  );
}
