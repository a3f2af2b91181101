import { basename, dirname } from "node:path";
import { outputKindOf } from "../../core/output-kind.ts";
import { Folder } from "../../store/folder.ts";
import type { Conversion } from "../delivering.ts";

const SAYS_SO = /^\s*---\r?\n(?:(?!---).*\r?\n)*?kind: *["']?workbook\b/;

const textOf = (file: string) => new Folder(dirname(file)).readText(basename(file));

/** `handover convert --to xlsx`, for Markdown that calls itself a workbook. Any other gives a sheet for each table. */
export const toWorkbook: Conversion = {
  to: "xlsx",
  claims: async (file) => outputKindOf(file) === "markdown" && SAYS_SO.test(await textOf(file)),
  showsBrand: true,
  async convert(file, { sources, brand, signal }) {
    const { buildInThread } = await import("./make/build-in-thread.ts");
    const { bytes } = await buildInThread({ path: basename(file), text: await textOf(file), sources, brand }, signal);
    return { bytes, notes: [] };
  },
};
