import { access, constants, mkdir } from "node:fs/promises";
import { join } from "node:path";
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
export async function refuseBadOut({ out, withPassages, withAttachments }: OutFlags): Promise<void> {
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
  const { entries, unverifiable, excerpts } = await studio.files.handOver(project.id, {
    revision: handedOver,
    attachments,
  });
  if (excerpts.length > 0)
    notes.push(`The cited passages of ${listOf(excerpts)} went along, with the computed results that the work cites.`);
  if (unverifiable.length > 0) {
    const command = `handover show ${project.id}${revision ? ` --revision ${revision}` : ""} --out ${asArgument(out)} --with-passages`;
    notes.push(
      `\`verify\` cannot check what is cited from ${listOf(unverifiable)}, since attachments stay with you. \`${command}\` adds just the cited passages.`,
    );
  }
  const setAside = await writeHandOver(out, project.id, entries);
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
