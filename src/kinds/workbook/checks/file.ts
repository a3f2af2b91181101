import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import type { CheckResult } from "../../../core/check.ts";
import { type CheckTools, runChecks } from "../../../evidence/check.ts";
import { refuseOversized } from "../../../formats/ooxml/open-package.ts";
import { sha256 } from "../../../store/hash.ts";
import type { WorkbookContract } from "../spec/contract.ts";
import { checkClauses } from "./clauses.ts";
import { checkRecomputed, type Judged } from "./recomputed.ts";
import { scenariosHold } from "./scenarios.ts";

type Tools = Pick<CheckTools, "signal"> & { contract: WorkbookContract | undefined };

/** What can be told from the bytes alone, whoever made them. */
export async function checkFile(path: string, bytes: Uint8Array, judged: Judged, tools: Tools): Promise<CheckResult[]> {
  const { contract, signal } = tools;
  return [
    ...(await checkRecomputed(path, bytes, judged, signal)),
    ...(await runChecks([scenariosHold], { path, bytes, scenarios: contract?.scenarios, signal }, judged)),
    ...(await checkClauses(path, bytes, judged, tools)),
  ];
}

export async function checkLoneWorkbook(target: string, tools: Tools): Promise<CheckResult[] | null> {
  const entry = await stat(target);
  if (!entry.isFile()) return null;
  const path = basename(target);
  refuseOversized(entry.size, path);
  const bytes = await readFile(target);
  const judged = { target: path, files: [{ path, sha256: sha256(bytes) }] };
  return checkFile(path, bytes, judged, tools);
}
