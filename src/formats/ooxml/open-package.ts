import { unzipSync } from "fflate";
import { HandoverError, messageOf } from "../../core/errors.ts";
import { formatNumber } from "../../core/words.ts";
import { damaged, Package, ROOT } from "./package.ts";

const MEGABYTE = 1024 * 1024;
export const PACKAGE_LIMITS = { bytes: 100 * MEGABYTE, unpackedBytes: 300 * MEGABYTE, parts: 10_000 };

/**
 * Opens a .pptx, .docx or .xlsx. Sizes are judged from the archive's index, before anything is unpacked.
 * Parts whose names match `streamed` are left empty, for a caller that unpacks and limits them itself.
 */
export function openPackage(bytes: Uint8Array, name: string, streamed?: RegExp): Package {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  refuseOversized(buffer.length, name);
  if (buffer.length === 0) throw damaged(name, "it is empty");
  if (buffer.toString("hex", 0, 4) === "d0cf11e0") {
    // Office wraps an encrypted file in the same container as its old formats.
    throw buffer.includes("EncryptedPackage", 0, "utf16le") ? encrypted(name) : oldFormat(name);
  }
  if (buffer.toString("latin1", 0, 2) !== "PK") throw damaged(name, "it is not a zip archive, as Office files are");
  if ((buffer[6] ?? 0) & 1) throw encrypted(name);
  const opened = new Package(name, unpack(buffer, name, streamed));
  const [main] = opened.related(ROOT, "officeDocument");
  if (!main || !opened.has(main)) throw damaged(name, "it is a zip archive with no Office document in it");
  return opened;
}

export function refuseOversized(bytes: number, name: string): void {
  if (bytes <= PACKAGE_LIMITS.bytes) return;
  throw tooLarge(`${name} is ${megabytes(bytes)}; the limit is ${megabytes(PACKAGE_LIMITS.bytes)}.`);
}

function unpack(bytes: Uint8Array, name: string, streamed?: RegExp): Map<string, Uint8Array> {
  const packed = new Map<string, Uint8Array>();
  let parts = 0;
  let size = 0;
  const measure = ({ name: part, originalSize }: { name: string; originalSize: number }) => {
    if (streamed?.test(part)) packed.set(part, new Uint8Array());
    else size += originalSize;
    if (++parts > PACKAGE_LIMITS.parts) {
      throw tooLarge(`${name} has more than ${formatNumber(PACKAGE_LIMITS.parts)} parts, which is the limit.`);
    }
    if (size > PACKAGE_LIMITS.unpackedBytes) {
      throw tooLarge(`${name} unpacks to more than ${megabytes(PACKAGE_LIMITS.unpackedBytes)}, which is the limit.`);
    }
    return false;
  };
  try {
    unzipSync(bytes, { filter: measure });
    const unpacked = unzipSync(bytes, { filter: (entry) => !entry.name.endsWith("/") && !packed.has(entry.name) });
    return new Map([...Object.entries(unpacked), ...packed]);
  } catch (error) {
    throw error instanceof HandoverError ? error : damaged(name, `it cannot be unpacked (${messageOf(error)})`);
  }
}

function megabytes(bytes: number): string {
  return `${formatNumber(Math.ceil(bytes / MEGABYTE))} MB`;
}

function tooLarge(problem: string): HandoverError {
  const fix = "Remove videos and large pictures, or split the file.";
  return new HandoverError({ code: "file-too-large", kind: "too-large", problem, fix });
}

function encrypted(name: string): HandoverError {
  return new HandoverError({
    code: "encrypted-file",
    problem: `${name} is protected by a password.`,
    fix: "Open it, remove the password, and save a copy.",
  });
}

function oldFormat(name: string): HandoverError {
  return new HandoverError({
    code: "old-format",
    problem: `${name} is in the old binary Office format (.ppt, .doc or .xls).`,
    fix: "Open it and save it as .pptx, .docx or .xlsx.",
  });
}
