import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Delivering } from "../delivering.ts";
import { FORMATS } from "./spec/files.ts";

export const delivering: Delivering = {
  report: { subject: "edit" },
  conversions: FORMATS.word.map((extension) => ({
    to: `clean.${extension}`,
    from: [extension],
    async convert(file, { signal }) {
      const { cleanCopyOf } = await import("./make/clean-copy.ts");
      return { bytes: await cleanCopyOf(basename(file), await readFile(file), undefined, signal), notes: [] };
    },
  })),
};
