import { useSyncExternalStore } from "react";
import type { Problem } from "../../../core/errors.ts";
import { forgetUnsent, keepUnsent, LASTING, readUnsent, unsentKeys, watchUnsent } from "../../ui/unsent.ts";

/** A tab's edit of one file, from the first key until the studio has it. */
export type UnsavedEdit = {
  projectId: string;
  path: string;
  /** The revision that it began from, and the file as it stood there. */
  base: number;
  original: string;
  text: string;
  typedAt: string;
  /** Save was pressed. The edit goes as soon as no run is live. */
  saving?: boolean;
  refusal?: Problem;
};

type Place = Pick<UnsavedEdit, "projectId" | "path">;

export const EDITS = `${LASTING}edit:`;

export const keyOf = ({ projectId, path }: Place) => `${EDITS}${projectId}:${path}`;
export const readEdit = (place: Place) => editAt(keyOf(place));
export const keepEdit = (edit: UnsavedEdit) => keepUnsent(keyOf(edit), edit, false);
export const forgetEdit = (place: Place) => forgetUnsent(keyOf(place));

/** This tab's, in all projects. */
export function useUnsavedEdits(): UnsavedEdit[] {
  return useSyncExternalStore(watchUnsent, currentEdits);
}

let known: UnsavedEdit[] = [];

/** The same list is returned until an edit changes. */
function currentEdits(): UnsavedEdit[] {
  const edits = unsentKeys().flatMap((key) => (key.startsWith(EDITS) && editAt(key)) || []);
  if (edits.length !== known.length || edits.some((edit) => !known.includes(edit))) known = edits;
  return known;
}

function editAt(key: string): UnsavedEdit | undefined {
  return readUnsent(key)?.value as UnsavedEdit | undefined;
}
