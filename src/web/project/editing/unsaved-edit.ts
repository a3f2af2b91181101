import type { Problem } from "../../../core/errors.ts";
import { forgetUnsent, keepUnsent, LASTING, readUnsent } from "../../ui/unsent.ts";
import { useUnsentUnder } from "../../ui/use-unsent.ts";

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
export const readEdit = (place: Place) => readUnsent(keyOf(place))?.value as UnsavedEdit | undefined;
export const keepEdit = (edit: UnsavedEdit) => keepUnsent(keyOf(edit), edit, false);
export const forgetEdit = (place: Place) => forgetUnsent(keyOf(place));

/** This tab's, in all projects. */
export const useUnsavedEdits = () => useUnsentUnder<UnsavedEdit>(EDITS);
