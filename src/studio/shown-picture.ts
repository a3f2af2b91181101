import { readFile } from "node:fs/promises";
import { HandoverError } from "../core/errors.ts";
import type { Picture } from "../formats/picture.ts";
import { placeOfPicture, readAttached } from "../formats/picture-address.ts";
import { forBrowser, preparePicture } from "../formats/pictures/prepare.ts";
import type { Studio } from "./studio.ts";

/** A picture that the document at `path` names, as its exports have it. */
export async function shownPicture(
  files: Studio["files"],
  projectId: string,
  { address, path, revision }: { address: string; path: string; revision?: number },
): Promise<Picture> {
  const place = placeOfPicture(address, path);
  const shown = async (bytes: Uint8Array) => forBrowser(await preparePicture(address, bytes));
  if ("attached" in place) return shown(await readAttached(place.attached, await files.records(projectId)));
  if ("file" in place) return shown(await readFile((await files.named(projectId, place.file, revision)).location));
  throw new HandoverError({
    code: "no-such-file",
    kind: "not-found",
    problem: "Only a project's own files and attachments are shown as pictures.",
    fix: "Give a path in the project, or attachment: and a name.",
  });
}
