import { createWriteStream } from "node:fs";
import { mkdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { HandoverError } from "../core/errors.ts";
import type { Upload } from "../core/requests.ts";
import { MAX_UPLOAD_BYTES } from "../core/requests.ts";
import { namesIn } from "../store/disk.ts";
import { safeName } from "../store/file-names.ts";
import { newId } from "../store/ids.ts";
import type { Store } from "../store/store.ts";
import { holdUpload, removeUpload, SENDER } from "../store/upload-holds.ts";

export async function* limited(chunks: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_UPLOAD_BYTES) {
      const problem = `${name} is larger than the limit of ${MAX_UPLOAD_BYTES / 1024 / 1024} MB.`;
      throw new HandoverError({
        code: "file-too-large",
        kind: "too-large",
        problem,
        fix: "Split it, or save the part that is needed.",
      });
    }
    yield chunk;
  }
}

export interface Uploads {
  add(name: string, content: Readable): Promise<Upload>;
  locate(id: string): Promise<Upload & { location: string }>;
  /** A project keeps its own copy of what it was given, so none is harmed by this. */
  remove(id: string): Promise<void>;
}

function noSuchUpload(id: string): HandoverError {
  return new HandoverError({
    code: "no-such-upload",
    kind: "not-found",
    problem: `There is no upload ${id}.`,
    fix: "Upload the file, and give the id that comes back.",
    fixOnPage: "Remove the file, and attach it again.",
  });
}

export function uploadsOf(store: Store): Uploads {
  const { home } = store;

  async function locate(id: string) {
    const [name] = /^u_\w{1,64}$/.test(id) ? await namesIn(join(home.uploads, id)) : [];
    if (!name) throw noSuchUpload(id);
    const location = join(home.uploads, id, name);
    return { id, name, location, size: (await stat(location)).size };
  }

  return {
    locate,
    remove: async (id) => removeUpload(store, (await locate(id)).id),
    async add(given, content) {
      const [id, name] = [newId("u"), safeName(given)];
      const folder = join(home.uploads, id);
      await holdUpload(home, id, SENDER);
      try {
        await mkdir(folder);
        await pipeline(limited(content, name), createWriteStream(join(folder, name)));
      } catch (error) {
        await removeUpload(store, id);
        throw error;
      }
      return { id, name, size: (await locate(id)).size };
    },
  };
}
