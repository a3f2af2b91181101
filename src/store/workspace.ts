import { statSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { Snapshot } from "../core/snapshot.ts";
import { Folder } from "./folder.ts";
import { sha256OfFile } from "./hash.ts";

/** Where a hand-over keeps its records. */
export const EVIDENCE_FOLDER = ".handover";

const OWNER_MAY_RUN = 0o100;
const NEVER_SOURCE = new Set(["node_modules", ".git", EVIDENCE_FOLDER]);
const MADE_BY_A_PACKAGE = new Set(["dist", "coverage", ".data", ".vite"]);
/** What a file manager leaves in a folder, and the lock, swap and backup files of Office, Vim and Emacs. */
export const LITTER =
  /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|__MACOSX\/.*|(\._|~\$|\.~lock\.)[^/]+|~[^/]+\.tmp|\.[^/]+\.sw[a-p]|#[^/]+#|[^/]+~)$/;

/** A project's files. Dependencies, build results and an app's data are not among them. */
export class Workspace extends Folder {
  async snapshot(): Promise<Snapshot> {
    const look = async (path: string) => {
      const location = join(this.root, path);
      const executable = (statSync(location).mode & OWNER_MAY_RUN) > 0 || undefined;
      return [path, { sha256: await sha256OfFile(location), executable }] as const;
    };
    return new Snapshot(await pLimit(16).map(await this.list(), look));
  }

  override async list(folder = ""): Promise<string[]> {
    return (await super.list(folder)).filter((path) => !LITTER.test(path));
  }

  protected override skips(name: string, siblings: string[]): boolean {
    return NEVER_SOURCE.has(name) || (MADE_BY_A_PACKAGE.has(name) && siblings.includes("package.json"));
  }
}
