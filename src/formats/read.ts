import { HandoverError } from "../core/errors.ts";
import { extensionOf, fileNameOf } from "../core/paths.ts";
import { PICTURE_EXTENSIONS } from "../core/picture-names.ts";
import { listOf } from "../core/words.ts";
import { type Content, isDrawnChart, paragraphOf } from "./content/content.ts";
import type { Input } from "./input.ts";
import { FILE_LIMITS, refuseOverBytes } from "./limits.ts";
import type { Origin, ParsedFile, Reader } from "./reader.ts";
import type { Readings } from "./readings.ts";
import type { SheetStreams } from "./tables/streams.ts";
import { withoutRepeats } from "./tables/without-repeats.ts";
import { decodeText } from "./text.ts";

export type { ParsedFile };

type Format = {
  extensions: string[];
  mediaType: string;
  load(): Promise<Reader>;
  /** For sheets, which may be too long to hold in memory. Null for a short file. */
  stream?(name: string, input: Input): Promise<SheetStreams | null>;
};

const OFFICE = "application/vnd.openxmlformats-officedocument";
const csv: Pick<Format, "load" | "stream"> = {
  load: async () => (await import("./tables/csv.ts")).readCsv,
  stream: async (name, input) => (await import("./tables/csv.ts")).streamCsv(name, input),
};

const FORMATS: Format[] = [
  { extensions: ["pdf"], mediaType: "application/pdf", load: async () => (await import("./pdf/read.ts")).readPdf },
  {
    extensions: ["docx", "docm", "dotx"],
    mediaType: `${OFFICE}.wordprocessingml.document`,
    load: async () => (await import("./docx/read.ts")).readDocx,
  },
  {
    extensions: ["pptx", "pptm", "ppsx", "potx"],
    mediaType: `${OFFICE}.presentationml.presentation`,
    load: async () => (await import("./pptx/read.ts")).readPptx,
  },
  {
    extensions: ["xlsx", "xlsm", "xltx"],
    mediaType: `${OFFICE}.spreadsheetml.sheet`,
    load: async () => (await import("./xlsx/read.ts")).readXlsx,
    stream: async (name, input) => (await import("./xlsx/read.ts")).streamXlsx(name, input),
  },
  { extensions: ["csv"], mediaType: "text/csv", ...csv },
  { extensions: ["tsv", "tab"], mediaType: "text/tab-separated-values", ...csv },
  {
    extensions: ["md", "markdown"],
    mediaType: "text/markdown",
    load: async () => (await import("./written/read.ts")).readMarkdown,
  },
  {
    extensions: ["txt", "text", "log", "rst", "xml", "yaml", "yml", ""],
    mediaType: "text/plain",
    load: async () => readText,
  },
  { extensions: ["json"], mediaType: "application/json", load: async () => readText },
  { extensions: ["html", "htm"], mediaType: "text/html", load: async () => (await import("./html/read.ts")).readHtml },
  {
    extensions: ["xhtml"],
    mediaType: "application/xhtml+xml",
    load: async () => (await import("./html/read.ts")).readHtml,
  },
  { extensions: PICTURE_EXTENSIONS, mediaType: "image/png", load: async () => readImage },
];

const SAVE_AS: Record<string, string[]> = {
  ".docx": ["doc", "odt", "rtf", "pages"],
  ".xlsx": ["xls", "xlsb", "ods", "numbers"],
  ".pptx": ["ppt", "odp", "key"],
};

/** Reads a user's file or a fetched page, or says why it cannot be read. */
export async function readContent(name: string, bytes: Uint8Array, origin: Origin = {}): Promise<Content> {
  const { mediaType, load } = readableFormat(name, bytes.length, origin);
  return { mediaType, ...(await (await load())(name, bytes, origin)) };
}

/** A file's content as it is stored for agents. */
export async function readFile(
  name: string,
  bytes: Uint8Array,
  origin: Origin = {},
  readings?: Readings,
): Promise<ParsedFile> {
  const own = await readContent(name, bytes, origin);
  const content = readings ? (await import("./readings.ts")).withReadings(own, readings) : own;
  const { parts, tables, notes } = (await import("./parts.ts")).partsOf(content, origin);
  const parsedFile = {
    title: content.title || fileNameOf(name),
    mediaType: content.mediaType ?? "",
    parts,
    tables,
    scans: content.divisions.filter(({ scanned }) => scanned).map(({ place }) => place.page ?? 1),
    doubts: content.divisions.flatMap(({ place, blocks }) =>
      blocks.some((block) => isDrawnChart(block) || (block.type === "grid" && block.doubt)) ? (place.page ?? []) : [],
    ),
    notes: [...content.notes, ...notes],
  };
  // Of a fetched page only the article is wanted.
  if (!(origin.url && parsedFile.mediaType.includes("html"))) {
    const { notesOnLoss } = await import("./loss/index.ts");
    parsedFile.notes.unshift(...(await notesOnLoss(name, bytes, parsedFile)));
  }
  // Whoever fetched an empty page has more to say about it.
  if (parsedFile.parts.length + parsedFile.scans.length === 0 && !origin.url) throw emptyFile(name);
  return parsedFile;
}

/** Refuses what a file's name and size already rule out. */
export function readableFormat(name: string, size: number, origin: Origin = {}): Format {
  const format = formatOf(name, origin);
  refuseOverBytes(name, size, format.stream ? FILE_LIMITS.bytes : FILE_LIMITS.documentBytes);
  if (size === 0 && !origin.url) throw emptyFile(name);
  return format;
}

export function parsedFileAsText({ parts, scans, notes, mediaType }: Omit<ParsedFile, "tables">): string {
  const subject = mediaType.startsWith("image/") ? "This picture" : `Scanned pages (${listOf(scans.map(String))})`;
  const unread = scans.length > 0 ? [`${subject} can be read only by a vision model.`] : [];
  const texts = withoutRepeats(parts).map(({ locator, text }) => (locator ? `[${locator}]\n${text}` : text));
  return `${[...texts, ...[...unread, ...notes].map((note) => `Note: ${note}`)].join("\n\n")}\n`;
}

function formatOf(name: string, { mediaType = "" }: Origin): Format {
  const extension = extensionOf(name.trim());
  const format =
    FORMATS.find((known) => known.mediaType === mediaType.split(";")[0]?.trim().toLowerCase()) ??
    FORMATS.find(({ extensions }) => extensions.includes(extension));
  if (format) return format;
  const better = Object.keys(SAVE_AS).find((target) => SAVE_AS[target]?.includes(extension));
  throw new HandoverError({
    code: "unsupported-format",
    problem: `${name} is a .${extension} file, which Handover cannot read.`,
    fix: better
      ? `Open it and save it as ${better}.`
      : "Use PDF, DOCX, PPTX, XLSX, CSV, Markdown, text, HTML or an image.",
  });
}

const readText: Reader = async (name, bytes, origin) => ({
  divisions: [{ place: {}, blocks: [paragraphOf(decodeText(name, bytes, origin.charset))] }],
  notes: [],
});

const readImage: Reader = async (name, bytes) => {
  const { mediaType } = (await import("./picture-header.ts")).headerOf(name, bytes);
  return { mediaType, divisions: [{ place: {}, blocks: [], scanned: true }], notes: [] };
};

export function emptyFile(name: string): HandoverError {
  return new HandoverError({
    code: "empty-file",
    problem: `${name} holds no text.`,
    fix: "Check that it is the right file and was saved whole. If it holds only pictures, save it as a PDF.",
  });
}
