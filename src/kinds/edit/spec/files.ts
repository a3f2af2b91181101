import { extensionOf, fileNameOf, markedPath, withExtension } from "../../../core/paths.ts";

export const FORMATS = {
  word: ["docx", "docm"],
  slides: ["pptx", "pptm"],
  sheets: ["xlsx", "xlsm"],
};
export type Format = keyof typeof FORMATS;

export const EDITABLE_EXTENSIONS = Object.values(FORMATS).flat();

/** Undefined for a file that cannot be edited. */
export function formatOf(path: string): Format | undefined {
  return (Object.keys(FORMATS) as Format[]).find((format) => FORMATS[format].includes(extensionOf(path)));
}

/** Whether changes to it are tracked, so that the edited file still holds the old words. */
export const isTracked = (path: string) => formatOf(path) === "word";

// Each of these is given the edited file's path, which is the name that the user's file had.

export const ORIGINALS = "originals";

/** Where the user's file is kept as it came. */
export const originalRecordOf = (path: string) => `${ORIGINALS}/${fileNameOf(path)}`;

export const changeListPathOf = (path: string) => withExtension(path, "changes.json");

/** The changes that bring new figures or cite a source, as Markdown. It is there only if some do. */
export const figuresPathOf = (path: string) => withExtension(path, "figures.md");

/** A Word file with our changes accepted. */
export const cleanCopyPathOf = (path: string) => markedPath(path, "clean");
