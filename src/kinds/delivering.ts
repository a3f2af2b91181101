import type { StoredFiles } from "../store/stored-files.ts";

/** How finished work is looked at, converted and reported on. */
export interface Delivering {
  /** Where on disk a file lies that was built from the snapshot and is not in it. */
  locate?(path: string, context: StoredFiles): Promise<string | null>;
}
