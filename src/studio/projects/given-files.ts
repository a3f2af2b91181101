import { basename } from "node:path";
import { HandoverError, knownError } from "../../core/errors.ts";
import type { TemplateSlot } from "../../core/house-style.ts";
import { fileNameOf, markedPath } from "../../core/paths.ts";
import { isTheme, THEMES } from "../../core/themes.ts";
import { templatesFor } from "../../kinds/templates.ts";
import { refuseUnreadable } from "../../sources/attachments.ts";
import { namesClash, shortenedToFit } from "../../store/file-names.ts";
import type { Records } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { holdUpload } from "../../store/upload-holds.ts";
import { startingFor } from "../original.ts";
import type { Services } from "../services.ts";
import { uploadsOf } from "../uploads.ts";

/** A user's file, and the record that it is to become. */
export type GivenFile = { record: string; location: string; holdFor?(projectId: string): Promise<void> };

/** `name` is the user's, which its record keeps unless that is taken. */
export type GivenAttachment = GivenFile & { name: string };

function fromUpload({ home }: Store, { id, location }: { id: string; location: string }, record: string): GivenFile {
  return { record, location, holdFor: (projectId) => holdUpload(home, id, projectId, record) };
}

export function freeRecordFor(name: string, taken: string[]): string {
  let record = `attachments/${name}`;
  for (let copy = 2; taken.some((each) => namesClash(each, record)); copy++)
    record = `attachments/${shortenedToFit(markedPath(name, String(copy)))}`;
  return record;
}

/**
 * Refuses what cannot be read. `taken` are the records that are not free. A new project leaves
 * large files to its planning; a follow-up cannot, since a file that it adds stays with the project. A refresh reads them itself.
 */
export async function givenAttachments(
  { store, settings }: Services,
  uploadIds: string[] | undefined,
  taken: string[],
  { atOnce = false } = {},
): Promise<GivenAttachment[]> {
  const given: GivenAttachment[] = [];
  for (const id of new Set(uploadIds)) {
    const { name, location } = await uploadsOf(store).locate(id);
    await refuseUnreadable(name, location, {
      canSee: Boolean(settings().models.vision),
      atOnce,
    });
    const record = freeRecordFor(name, [...taken, ...given.map((file) => file.record)]);
    given.push({ ...fromUpload(store, { id, location }, record), name });
  }
  return given;
}

/** The upload that a project is to start from. Refuses one that cannot be changed safely. */
export async function givenOriginal({ store }: Services, uploadId: string): Promise<GivenFile> {
  const upload = await uploadsOf(store).locate(uploadId);
  const starting = startingFor(upload.name);
  await starting.validate(upload.location, upload.name);
  return fromUpload(store, upload, starting.recordOf(upload.name));
}

/** Refuses a template that no work could be built on. `given` are ids of uploads, or names of themes. */
export async function givenTemplates({ store }: Services, given: string | string[] = []) {
  const chosen: Partial<Record<TemplateSlot, string>> = {};
  const files: GivenFile[] = [];
  for (const id of new Set([given].flat().filter(Boolean))) {
    const upload = isTheme(id) ? null : await uploadedTemplate(store, id);
    const name = upload?.name ?? id;
    const templates = templatesFor(name);
    const rival = chosen[templates.slot];
    if (rival) {
      const problem = `${fileNameOf(rival)} and ${name} are both templates for ${templates.suits}.`;
      throw new HandoverError({ code: "two-templates", problem, fix: "Choose one of them." });
    }
    const record = upload ? `template/${name}` : id;
    chosen[templates.slot] = record;
    if (!upload) continue;
    await templates.validate(upload.location, name);
    files.push(fromUpload(store, upload, record));
  }
  return { chosen, files };
}

function uploadedTemplate(store: Store, id: string) {
  return uploadsOf(store)
    .locate(id)
    .catch((error) => {
      if (knownError(error)?.kind !== "not-found") throw error;
      const themes = THEMES.map((theme) => theme.id).join(", ");
      throw new HandoverError({
        code: "unknown-template",
        problem: `There is no template or theme "${id}".`,
        fixOnPage: "Choose another under Design.",
        fix: `Upload a .pptx, .potx, .docx or .dotx and give its id, or choose one of ${themes}.`,
      });
    });
}

export async function keepGivenFiles(records: Records, files: GivenFile[]): Promise<void> {
  for (const { record, location, holdFor } of files) {
    await records.copy(location, record);
    await holdFor?.(basename(records.root));
  }
}
