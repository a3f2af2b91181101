import { chmod, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { CheckResult, Finding, Verdict } from "../core/check.ts";
import { HandoverError, messageOf, parseInput } from "../core/errors.ts";
import { fileNameOf } from "../core/paths.ts";
import { RECEIPT_FILE, RECEIPT_SUMMARY_FILE, type Receipt } from "../core/receipt.ts";
import { changesBetween, type FileHashes } from "../core/snapshot.ts";
import { isTheme } from "../core/themes.ts";
import { listOf, plural } from "../core/words.ts";
import { type CheckTools, defineCheck, hashesOf, runChecks } from "../evidence/check.ts";
import { sparingAccepted } from "../evidence/later-checks.ts";
import { verdictOf } from "../evidence/verdict.ts";
import { applyWaivers } from "../evidence/waivers.ts";
import { unzipTo } from "../formats/unzip.ts";
import { kindOf } from "../kinds/index.ts";
import { StrictReceiptSchema } from "../kinds/schemas.ts";
import { SourceStore } from "../sources/source-store.ts";
import { ifMissing } from "../store/disk.ts";
import { Folder } from "../store/folder.ts";
import { sha256OfFile } from "../store/hash.ts";
import { EVIDENCE_FOLDER, LITTER, Workspace } from "../store/workspace.ts";
import { sourcesFor } from "./citable-work.ts";
import { contradicts } from "./delivery/fingerprint.ts";
import { pathInProject } from "./delivery/presentation.ts";
import { asksIn } from "./delivery/receipt-changes.ts";
import { type Caller, withCheckTools } from "./standalone.ts";

/** `links` are never followed, and a hand-over has none. */
type Subject = { receipt: Receipt; receiptWasEdited: boolean; found: FileHashes; links: string[] };

const unchanged = defineCheck<Subject>({
  id: "receipt.files",
  claim: "Every file is as the receipt lists it, and there are no others",
  inspect({ receipt, receiptWasEdited, found, links }) {
    const listed = new Map(
      [...receipt.files, ...receipt.evidence].map(({ path, sha256 }) => [path.normalize("NFC"), sha256]),
    );
    const present = [...found, ...links.map((path) => [path, "a link"] as const)];
    const changes = changesBetween(listed, new Map(present.map(([path, sha256]) => [path.normalize("NFC"), sha256])));
    const findings = [...(receiptWasEdited ? [{ path: RECEIPT_FILE, change: "changed" }] : []), ...changes]
      .filter(({ path, change }) => change !== "added" || !LITTER.test(path))
      .map(
        ({ path, change }): Finding => ({
          at: { path },
          problem: `${path} was ${change} after the hand-over.`,
          fix: "Get the hand-over again from whoever made it.",
        }),
      );
    const excerpts = receipt.excerpts?.length ? `, with only excerpts of ${listOf(receipt.excerpts)}` : "";
    return { findings, measured: plural(listed.size, "file") + excerpts };
  },
});

const wasAccepted = defineCheck<Subject>({
  id: "receipt.accepted",
  claim: "The work was accepted when it was handed over",
  inspect: ({ receipt }) =>
    receipt.accepted
      ? []
      : [{ problem: `The receipt says that the run ended as ${receipt.status}.`, fix: "Treat the files as a draft." }],
});

/** Compares a hand-over with its receipt and runs its checks of fact again, on a copy, with no model or database. */
export function verifyHandOver(
  target: string,
  caller: Caller,
  onReceipt?: (receipt: Receipt) => void,
): Promise<Verdict> {
  return withCheckTools(caller, async (tools, scratch) => {
    const folder = await openHandOver(target, join(scratch, "unzipped"));
    const receipt = await readReceipt(folder, target);
    onReceipt?.(receipt);
    const workspace = new Workspace(folder.root);
    const found = new Map(await workspace.snapshot());
    // An earlier release handed over some of what now counts as litter.
    const litter = receipt.files.map(({ path }) => path).filter((path) => LITTER.test(path));
    const present = litter.length > 0 ? (await folder.list()).filter((path) => litter.includes(path)) : [];
    for (const path of [...present, ...(await folder.list(EVIDENCE_FOLDER))])
      found.set(path, await sha256OfFile(await folder.resolve(path)));
    found.delete(RECEIPT_FILE);
    const summary = found.has(RECEIPT_SUMMARY_FILE) ? await folder.readText(RECEIPT_SUMMARY_FILE) : "";
    const subject = {
      receipt,
      receiptWasEdited: contradicts(summary, JSON.parse(await folder.readText(RECEIPT_FILE))),
      found,
      links: [...(await workspace.links()), ...(await folder.links(EVIDENCE_FOLDER))].filter(
        (path) => fileNameOf(path) !== "node_modules",
      ),
    };
    const integrity = await runChecks([unchanged, wasAccepted], subject, {
      target: RECEIPT_FILE,
      files: hashesOf(
        found,
        receipt.files.map(({ path }) => path),
      ),
    });
    return verdictOf([...integrity, ...(await checkAgain(folder, subject, tools, scratch))]);
  });
}

async function checkAgain(
  folder: Folder,
  { receipt, found }: Subject,
  tools: CheckTools,
  scratch: string,
): Promise<CheckResult[]> {
  const { records } = tools;
  for (const { path } of receipt.evidence.filter(
    (each) => each.path.startsWith(`${EVIDENCE_FOLDER}/`) && found.has(each.path),
  )) {
    await records.write(path.slice(EVIDENCE_FOLDER.length + 1), await folder.read(path));
  }
  const { projectId, revision, runId, brief } = receipt;
  const sent = receipt.template && !isTheme(receipt.template) && (await records.exists(receipt.template));
  const template =
    receipt.template &&
    (isTheme(receipt.template) ? receipt.template : sent ? await records.resolve(receipt.template) : null);
  const checks: CheckResult[] = [];
  for (const [index, { contract, written }] of receipt.deliverables.entries()) {
    const workspace = new Workspace(join(scratch, `files-${index}`));
    for (const { path } of receipt.files) {
      if (!found.has(path)) continue;
      const copy = pathInProject(path, receipt.checks);
      await workspace.write(copy, await folder.read(path));
      // An app's build or tests may run a script of its own.
      if ((await stat(await folder.resolve(path))).mode & 0o100) await chmod(await workspace.resolve(copy), 0o755);
    }
    const stored = { files: await workspace.snapshot(), read: (path: string) => workspace.read(path), records };
    const project = {
      workspace,
      files: stored.files,
      sources: await sourcesFor(contract, new SourceStore(records), receipt.deliverables, stored),
      asks: asksIn(receipt),
      run: { projectId, revision, runId },
    };
    checks.push(...(await kindOf(contract).check({ ...tools, ...project, contract, written, brief, template })));
  }
  return applyWaivers(sparingAccepted(checks, receipt.accepted ? receipt.checks : []), receipt.waivers);
}

async function openHandOver(target: string, unzipped: string): Promise<Folder> {
  const entry = await stat(target).catch(ifMissing(null));
  if (!entry)
    throw new HandoverError({
      code: "no-such-file",
      kind: "not-found",
      problem: `There is nothing at ${target}.`,
      fix: "Name a hand-over's folder or zip.",
    });
  if (entry.isDirectory()) return new Folder(target);
  if (basename(target) === RECEIPT_FILE) return new Folder(dirname(target));
  const folder = new Folder(unzipped);
  await unzipTo(target, folder);
  // A folder that was zipped again by hand lies one level down.
  const [nearest] = (await folder.list())
    .filter((path) => /^([^/]+\/)?receipt\.json$/.test(path))
    .sort((a, b) => a.length - b.length);
  return new Folder(join(unzipped, nearest ?? RECEIPT_FILE, ".."));
}

async function readReceipt(folder: Folder, target: string): Promise<Receipt> {
  const fix = "Verify the folder that `--out` filled, or the project's zip.";
  if (!(await folder.exists(RECEIPT_FILE)))
    throw new HandoverError({ code: "no-receipt", problem: `${target} holds no ${RECEIPT_FILE}.`, fix });
  let value: unknown;
  try {
    value = JSON.parse(await folder.readText(RECEIPT_FILE));
  } catch (cause) {
    throw new HandoverError({
      code: "invalid-receipt",
      problem: `${RECEIPT_FILE} is damaged: ${messageOf(cause)}.`,
      fix,
      cause,
    });
  }
  return parseInput(StrictReceiptSchema, value, RECEIPT_FILE, "If a newer Handover wrote it, upgrade this one.");
}
