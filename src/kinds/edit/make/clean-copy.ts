import { HandoverError } from "../../../core/errors.ts";
import { ownInThread } from "../../../formats/in-thread.ts";
import { openPackage } from "../../../formats/ooxml/open-package.ts";
import { authorsIn } from "./authors.ts";

/** A Word file with an author's changes accepted and their comments removed. Left out, it is Handover's last edit. */
export function cleanCopyOf(name: string, bytes: Uint8Array, author?: string, signal?: AbortSignal) {
  return ownInThread(import.meta.url, clean, [name, bytes, author], signal);
}

export async function clean(name: string, bytes: Uint8Array, given: string | undefined): Promise<Uint8Array> {
  const file = openPackage(bytes, name);
  const author = given ?? authorsIn(file).last;
  if (author) return (await import("./word/index.ts")).cleanCopy(file, author);
  throw new HandoverError({
    code: "no-changes",
    problem: `${name} has no tracked change or comment by Handover.`,
    fix: "Accept other people's changes in Word.",
  });
}
