import { merge } from "node-diff3";
import type { Edit } from "../../../core/changes.ts";
import { RequestError } from "../../client/http.ts";
import { exactText, nullIfMissing } from "./file-text.ts";
import { asStored, asTyped } from "./lines.ts";
import { keepEdit, readEdit, type UnsavedEdit } from "./unsaved-edit.ts";

/**
 * The studio merges against the file as the base revision holds it now. But a run rewrites its own revision, so that
 * may no longer be the text which the edit began from, and the edit would then undo the run's work.
 */
export async function requestFor(edit: UnsavedEdit): Promise<Edit> {
  const { projectId, path, base, original, text } = edit;
  const request = (revision: number, typed: string, file: string) => {
    return { path, content: asStored(typed, file), base: revision, merge: true };
  };
  const fileIn = (revision: number) => exactText({ id: projectId, revision }, path).catch(nullIfMissing);

  const rewritten = await fileIn(base);
  if (rewritten === original || rewritten === null) return request(base, text, original);
  if (base > 1 && (await fileIn(base - 1)) === original) return request(base - 1, text, original);

  const linesOf = (file: string) => asTyped(file).split("\n");
  const label = { a: "yours", b: `revision ${base}` };
  const { conflict, result } = merge(linesOf(text), linesOf(original), linesOf(rewritten), { label });
  if (!conflict) return request(base, result.join("\n"), rewritten);
  if (readEdit(edit)?.text === text) keepEdit({ ...edit, original: rewritten, text: result.join("\n") });
  throw new RequestError(
    {
      code: "rewritten-meanwhile",
      problem: `The run rewrote lines of ${path} that you changed too, so your edit is not saved yet.`,
      fix: "Both versions are in the editor, between `<<<<<<<` and `>>>>>>>`. Keep what you want, and save again.",
    },
    409,
  );
}
