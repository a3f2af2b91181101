import { access, constants, mkdir, realpath } from "node:fs/promises";
import { basename, join } from "node:path";
import { HandoverError, messageOf } from "../core/errors.ts";
import type { Project } from "../core/project.ts";
import { RECEIPT_FILE } from "../core/receipt.ts";
import { asArgument, listOf, truncate } from "../core/words.ts";
import { DRAFT_NOTICE_FILE } from "../studio/delivery/presentation.ts";
import type { Studio } from "../studio/studio.ts";
import type { OutFlags } from "./options.ts";
import { writeHandOver } from "./write-hand-over.ts";

/** Where the user finds the outputs. `drafts` are those of `paths` that were not accepted, and `notes` say what they would not expect there. */
export type Delivery = { folder: string; paths: string[]; drafts: string[]; receipt: string | null; notes: string[] };

type Listed = { path: string; draft?: boolean };

/** Asked before a run, so that no money is spent on work that could not be handed over. */
export async function refuseBadOut({
  out,
  withPassages,
  withAttachments,
  edit,
}: OutFlags & { edit?: string }): Promise<void> {
  if (out === undefined) {
    if (!withAttachments && !withPassages) return;
    const problem = `--with-${withPassages ? "passages" : "attachments"} needs --out.`;
    throw new HandoverError({ code: "usage", problem, fix: "Add --out <dir>." });
  }
  try {
    await mkdir(out, { recursive: true });
    await access(out, constants.W_OK);
  } catch (cause) {
    const problem = `--out ${out} cannot be used as a folder: ${messageOf(cause)}.`;
    throw new HandoverError({ code: "bad-out", problem, fix: "Name a folder that you may write to.", cause });
  }
  if (edit !== undefined && (await isSameFile(edit, join(out, basename(edit))))) {
    const problem = `The result has the same name as ${edit}, and with --out ${out} it would take its place.`;
    throw new HandoverError({ code: "bad-out", problem, fix: "Name another folder with --out." });
  }
}

async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [one, other] = await Promise.all(paths.map((path) => realpath(path).catch(() => null)));
  return Boolean(one) && one === other;
}

export async function deliver(
  studio: Studio,
  project: Project,
  { out, withPassages, withAttachments, revision }: OutFlags & { revision?: number },
): Promise<Delivery> {
  const handedOver = revision ?? project.acceptedRevision ?? project.revision;
  const isEarlier = handedOver !== project.revision;
  const notes = isEarlier
    ? [`Revision ${project.revision} is not accepted, so the hand-over is still revision ${handedOver}.`]
    : [];
  if (project.editedPaths.length > 0) {
    const edited = truncate(listOf(project.editedPaths), 200);
    notes.push(
      `Your edits to ${edited} are not checked or handed over yet. \`handover recheck ${project.id}\` takes them in.`,
    );
  }
  if (out === undefined) {
    const newest = revision === undefined ? project.revision : (await studio.projects.get(project.id)).revision;
    if (newest !== handedOver) {
      const command = `handover show ${project.id} --revision ${handedOver} --out <dir>`;
      notes.push(`The files below are those of revision ${newest}. \`${command}\` writes revision ${handedOver}.`);
    }
    return { folder: studio.files.workingCopy(project.id), ...pathsOf(project.outputs), receipt: null, notes };
  }

  const attachments = withPassages ? "cited" : withAttachments;
  const { entries, unverifiable, excerpts, original, originalLeftOut } = await studio.files.handOver(project.id, {
    revision: handedOver,
    attachments,
  });
  if (excerpts.length > 0)
    notes.push(`The cited passages of ${listOf(excerpts)} went along, with the computed results that the work cites.`);
  const show = `handover show ${project.id}${revision ? ` --revision ${revision}` : ""} --out ${asArgument(out)}`;
  if (originalLeftOut)
    notes.push(
      `\`verify\` cannot prove the changes, since the original of ${originalLeftOut} stays with you. \`${show} --with-attachments\` adds it, with every attachment.`,
    );
  if (unverifiable.length > 0) {
    const command = `${show} --with-passages`;
    notes.push(
      `\`verify\` cannot check what is cited from ${listOf(unverifiable)}, since attachments stay with you. \`${command}\` adds just the cited passages.`,
    );
  }
  const setAside = await writeHandOver(out, project.id, entries, original?.sha256);
  const { outputs } = isEarlier ? await studio.projects.get(project.id, handedOver) : project;
  const written = outputs.flatMap((output): Listed[] =>
    output.fileCount === undefined
      ? entries.filter((entry) => "pathInProject" in entry && entry.pathInProject === output.path)
      : [output],
  );
  if (entries.some(({ path }) => path === DRAFT_NOTICE_FILE))
    notes.push(`This hand-over is a draft, as ${join(out, DRAFT_NOTICE_FILE)} says.`);
  return {
    folder: out,
    ...pathsOf(written),
    receipt: join(out, RECEIPT_FILE),
    notes: [...notes, ...setAside.map(({ from, to }) => `${from} was already there. It is kept as ${to}.`)],
  };
}

function pathsOf(files: Listed[]): Pick<Delivery, "paths" | "drafts"> {
  return { paths: files.map(({ path }) => path), drafts: files.filter(({ draft }) => draft).map(({ path }) => path) };
}
