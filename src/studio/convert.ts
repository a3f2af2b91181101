import { readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { HandoverError } from "../core/errors.ts";
import { extensionOf } from "../core/paths.ts";
import type { Source } from "../core/source.ts";
import type { Host } from "../host/host.ts";
import { Folder } from "../store/folder.ts";

export type Format = "docx" | "pdf" | "pptx" | "xlsx" | "text";

export type Conversion = {
  host: Host;
  signal: AbortSignal;
  /** For pptx: a template's path or a theme's id. */
  template?: string;
  /** Where the file's pictures may come from, and its path in there. By default, its own folder. */
  within?: { folder: Folder; path: string };
  sources?: Source[];
};

/** `notes` say what was left out. */
export type Converted = { bytes: Uint8Array; notes: string[] };

/** The converters that agents use, for any file. */
export async function convertFile(file: string, to: Format, conversion: Conversion): Promise<Converted> {
  const { host, signal, sources } = conversion;
  if (to === "text") return readAsText(file);
  if (to === "pptx") return makeDeck(file, conversion.template ?? null);
  if (to === "pdf" && /^p(pt|ot)x$/.test(extensionOf(file))) {
    return { bytes: await host.office.toPdf(file, signal), notes: [] };
  }
  const { exportDocument } = await import("../formats/export/index.ts");
  const within = conversion.within ?? { folder: new Folder(dirname(file)), path: basename(file) };
  return exportDocument(to, { ...within, sources, browser: host.browser, signal });
}

async function readAsText(file: string): Promise<Converted> {
  const formats = await import("../formats/read.ts");
  const reading = await formats.readFile(basename(file), await readFile(file));
  return { bytes: Buffer.from(formats.readingAsText(reading)), notes: reading.notes };
}

async function makeDeck(file: string, template: string | null): Promise<Converted> {
  if (!/^(md|markdown|txt)$/.test(extensionOf(file))) {
    throw new HandoverError({
      code: "cannot-convert",
      problem: `Slides are made from Markdown, which ${basename(file)} is not.`,
      fix: "Write the deck as a .md file in which each ## starts a slide.",
    });
  }
  const { convertToPptx } = await import("../kinds/deck/convert.ts");
  const { bytes, warnings } = await convertToPptx(file, { template });
  return { bytes, notes: warnings };
}
