import { HandoverError } from "../../../core/errors.ts";
import type { Editor } from "../editor.ts";
import { type Format, formatOf } from "../spec/files.ts";

const EDITORS: Record<Format, () => Promise<Editor>> = {
  word: async () => (await import("./word/index.ts")).wordEditor,
  slides: async () => (await import("./slides/index.ts")).slidesEditor,
  sheets: async () => (await import("./sheets/index.ts")).sheetsEditor,
};

export async function editorOf(path: string): Promise<Editor> {
  const format = formatOf(path);
  if (format) return EDITORS[format]();
  const problem = `${path} is not a file that Handover can change.`;
  throw new HandoverError({ code: "unsupported-format", problem, fix: "Give a Word, PowerPoint or Excel file." });
}
