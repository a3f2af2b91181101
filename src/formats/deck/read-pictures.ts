import { posix } from "node:path";
import type { FileHash } from "../../core/check.ts";
import { problemOf } from "../../core/errors.ts";
import { PICTURE_FORMATS } from "../../core/picture-names.ts";
import { truncate } from "../../core/words.ts";
import { sha256 } from "../../store/hash.ts";
import { type PictureHome, readPicture } from "../picture-address.ts";
import { needsBrowser, type PreparedPicture, preparePicture } from "../pictures/prepare.ts";
import { type Outline, picturesIn, type SlidePicture, sourceError } from "./outline.ts";

/** `pictures` are by their addresses, and `files` are those of them that lie in the folder. */
type DeckPictures = { pictures: Map<string, PreparedPicture>; files: FileHash[]; remarks: string[] };

const FIX = `Use an attachment, or a ${PICTURE_FORMATS} file in the Markdown's folder or project, or leave the picture out.`;

export async function readPictures(outline: Outline, home: PictureHome): Promise<DeckPictures> {
  const read: DeckPictures = { pictures: new Map(), files: [], remarks: [] };
  for (const { url, line } of picturesIn(outline)) {
    if (read.pictures.has(url)) continue;
    const name = truncate(url, 80);
    const { bytes, file } = await found({ url, line }, home);
    const picture = await preparePicture(name, bytes).catch((error: unknown) => {
      const { problem, fix } = problemOf(error);
      throw sourceError(line, problem, fix);
    });
    read.pictures.set(url, picture);
    if (file) read.files.push({ path: posix.normalize(file), sha256: sha256(bytes) });
    if (needsBrowser(picture))
      read.remarks.push(`${name} uses HTML or CSS variables, and may lack parts on a slide. Save it as a PNG.`);
  }
  return read;
}

/** Writers also give a path from the project's root. */
async function found({ url, line }: Omit<SlidePicture, "alt">, home: PictureHome) {
  try {
    return await readPicture(url, home).catch((error: unknown) =>
      readPicture(url, { ...home, path: posix.basename(home.path) }).catch(() => Promise.reject(error)),
    );
  } catch (error) {
    throw sourceError(line, `The picture ${truncate(url, 80)} cannot be read. ${problemOf(error).problem}`, FIX);
  }
}
