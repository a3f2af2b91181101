import { chmod, mkdir, rename, stat, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { z } from "zod";
import { HandoverError, messageOf } from "../../core/errors.ts";
import { describeFaults, validate } from "../../core/faults.ts";
import { extractZip } from "../../formats/zip.ts";
import { ifMissing } from "../../store/disk.ts";
import { Folder } from "../../store/folder.ts";
import { productVersion } from "../version.ts";
import {
  digestOfNames,
  FORMAT_VERSION,
  INDEX,
  IndexSchema,
  LABEL,
  LabelSchema,
  looksLikeBackup,
  type Special,
} from "./format.ts";

/** A data folder is as large as its owner has made it. */
const NO_LIMITS = { entries: Infinity, bytes: Infinity };

export type Unpacked = { home: string; handover: string; createdAt: string };

/** Extracting asks for the place of each file, and so ends with the next one. */
class StoppableFolder extends Folder {
  readonly #signal: AbortSignal | undefined;

  constructor(root: string, signal?: AbortSignal) {
    super(root);
    this.#signal = signal;
  }

  override async resolve(path: string): Promise<string> {
    this.#signal?.throwIfAborted();
    return super.resolve(path);
  }
}

export async function requireBackup(file: string): Promise<void> {
  const entry = await stat(file).catch(ifMissing(null));
  if (entry?.isFile() && (await looksLikeBackup(file))) return;
  throw new HandoverError({
    code: entry ? "not-a-backup" : "no-such-file",
    problem: entry ? `${file} is not a backup of Handover.` : `There is no file at ${file}.`,
    fix: "Name a file that `handover backup` wrote.",
  });
}

/** Makes a data folder somewhere beneath `scratch`, and checks that it is all there. */
export async function unpackBackup(file: string, scratch: string, signal?: AbortSignal): Promise<Unpacked> {
  const folder = new StoppableFolder(scratch, signal);
  await extractZip(file, folder, NO_LIMITS).catch(({ cause }) => {
    signal?.throwIfAborted();
    // What the disk refuses is no fault of the backup's.
    throw cause?.syscall ? cause : damaged(file, messageOf(cause));
  });
  const read = async <Value>(name: string, schema: z.ZodType<Value>) => {
    const parsed = validate(schema, JSON.parse(await folder.readText(name)));
    if (parsed.faults) throw new Error(`in ${name}, ${describeFaults(parsed.faults)}`);
    return parsed.value;
  };
  const blame = (cause: unknown) => Promise.reject(damaged(file, messageOf(cause)));
  const label = await read(LABEL, LabelSchema).catch(blame);
  if (label.version > FORMAT_VERSION) throw tooNew(file, label.handover);
  const { names, specials } = await read(INDEX, IndexSchema).catch(blame);
  if (digestOfNames(await folder.list()) !== names)
    throw damaged(file, "its files are not those that it was made with");
  await placeSpecials(scratch, specials);
  return { ...label, home: join(scratch, "home") };
}

/** Every folder is made before any link, so that nothing is ever written through one. */
async function placeSpecials(scratch: string, specials: Special[]): Promise<void> {
  const locationOf = ({ path }: Special) => join(scratch, "home", path);
  for (const special of specials) {
    const location = locationOf(special);
    await mkdir(special.type === "folder" ? location : dirname(location), { recursive: true });
    if (special.type !== "file") continue;
    await rename(join(scratch, special.storedAs), location);
    await chmod(location, special.mode);
  }
  for (const special of specials) if (special.type === "link") await symlink(special.target, locationOf(special));
}

export function damaged(file: string, reason: string): HandoverError {
  return new HandoverError({
    code: "damaged-backup",
    problem: `${file} is damaged or was cut short: ${reason.replace(/\.$/, "")}.`,
    fix: "Copy it here again, or restore another backup. Nothing was restored.",
  });
}

export function tooNew(file: string, handover: string): HandoverError {
  return new HandoverError({
    code: "newer-backup",
    kind: "setup",
    problem: `${file} was written by a newer Handover (${handover}) than this one (${productVersion()}).`,
    fix: "Upgrade Handover, and restore it again. Nothing was restored.",
  });
}
