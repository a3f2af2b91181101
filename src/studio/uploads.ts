import { createWriteStream } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { HandoverError } from "../core/errors.ts";
import { extensionOf } from "../core/paths.ts";
import type { Upload } from "../core/requests.ts";
import { MAX_UPLOAD_BYTES } from "../core/requests.ts";
import { newId } from "../store/ids.ts";
import type { Store } from "../store/store.ts";

const MAX_NAME_CHARACTERS = 60;

/** A name that any file system takes, whatever the sender's allowed. */
function safeName(given: string): string {
  const name =
    (given.split(/[/\\]/).at(-1) ?? "")
      .normalize("NFC")
      .replace(/[\p{Cc}<>:"|?*]/gu, "_")
      .replace(/^[. ]+|[. ]+$/g, "") || "file";
  if ([...name].length <= MAX_NAME_CHARACTERS) return name;
  return `${[...name].slice(0, MAX_NAME_CHARACTERS).join("")}.${extensionOf(name).slice(0, 8)}`;
}

async function* limited(chunks: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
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

export function uploadsOf({ home }: Store): Uploads {
  async function locate(id: string) {
    const [name] = /^u_\w+$/.test(id) ? await readdir(join(home.uploads, id)).catch(() => []) : [];
    if (!name)
      throw new HandoverError({
        code: "no-such-upload",
        kind: "not-found",
        problem: `There is no upload ${id}.`,
        fix: "Upload the file, and give the id that comes back.",
        fixOnPage: "Remove the file, and attach it again.",
      });
    const location = join(home.uploads, id, name);
    return { id, name, location, size: (await stat(location)).size };
  }

  return {
    locate,
    remove: async (id) => rm(dirname((await locate(id)).location), { recursive: true, force: true }),
    async add(given, content) {
      const [id, name] = [newId("u"), safeName(given)];
      const folder = join(home.uploads, id);
      await mkdir(folder, { recursive: true });
      try {
        await pipeline(limited(content, name), createWriteStream(join(folder, name)));
      } catch (error) {
        await rm(folder, { recursive: true, force: true });
        throw error;
      }
      return { id, name, size: (await locate(id)).size };
    },
  };
}
