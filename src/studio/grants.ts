import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Grants } from "../core/requests.ts";
import type { Home } from "../store/home.ts";

export const NO_GRANTS: Grants = { hosts: [], secrets: {} };

export async function readGrants(home: Home, projectId: string): Promise<Grants> {
  const file = home.grants(projectId);
  return existsSync(file) ? JSON.parse(await readFile(file, "utf8")) : NO_GRANTS;
}

export async function writeGrants(home: Home, projectId: string, grants: Grants): Promise<void> {
  await mkdir(dirname(home.grants(projectId)), { recursive: true });
  await writeFileAtomic(home.grants(projectId), JSON.stringify(grants), { mode: 0o600 });
}
