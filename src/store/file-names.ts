import { extensionOf } from "../core/paths.ts";
import { sha256 } from "./hash.ts";

/** The longest name that common file systems take. */
export const MAX_NAME_BYTES = 255;
const MAX_EXTENSION_CHARACTERS = 16;

/** The sender's name for a file, less what some file system would refuse. */
export function safeName(given: string): string {
  const name = (given.split(/[/\\]/).at(-1) ?? "")
    .normalize("NFC")
    .replace(/[\p{Cc}<>:"|?*]/gu, "_")
    .replace(/^[. ]+|[. ]+$/g, "");
  return shortenedToFit(name || "file");
}

/** A name that is too long loses the end of its stem, and gains a digest that keeps it apart from others like it. */
export function shortenedToFit(name: string): string {
  if (Buffer.byteLength(name) <= MAX_NAME_BYTES) return name;
  const extension = extensionOf(name).slice(0, MAX_EXTENSION_CHARACTERS);
  const ending = `-${sha256(name).slice(0, 8)}${extension && `.${extension}`}`;
  let stem = "";
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    if (Buffer.byteLength(stem + segment + ending) > MAX_NAME_BYTES) break;
    stem += segment;
  }
  return stem + ending;
}

/** Whether a citation, or a file system that ignores case and Unicode form, would take one for the other. */
export function namesClash(one: string, other: string): boolean {
  const folded = (name: string) => name.toLowerCase().toUpperCase().normalize("NFC");
  return folded(one) === folded(other);
}
