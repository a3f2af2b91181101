import { basename, dirname } from "node:path";
import { outputKindOf } from "../../core/output-kind.ts";
import type { ExportFormat } from "../../formats/export/index.ts";
import { Folder } from "../../store/folder.ts";
import type { Conversion, Delivering } from "../delivering.ts";

const MARKDOWN = ["md", "markdown"];

export const delivering: Delivering = {
  report: { subject: "document" },
  conversions: [
    exportTo("docx", { label: "Word document", from: MARKDOWN }),
    exportTo("pdf", { label: "PDF", from: [...MARKDOWN, "docx"] }),
    exportTo("xlsx", { label: "Spreadsheet of its tables", from: [...MARKDOWN, "csv"] }),
  ],
  templates: {
    slot: "wordTemplate",
    suits: "documents",
    validate: async (template, name) => (await import("./template.ts")).validateTemplate(template, name),
    brandIn: async (template, name) => (await import("./brand-in-template.ts")).brandIn(template, name),
    preview: async (template, tools) => (await import("./template.ts")).previewTemplate(template, tools),
  },
  accents: async (style) => (await import("./stationery.ts")).accentsOf(style),
  plainText: async (path, read) => (outputKindOf(path) === "markdown" ? withoutMarkup(String(await read())) : null),
};

function exportTo(to: ExportFormat, menu: Conversion["menu"]): Conversion {
  return {
    to,
    menu,
    slot: to === "xlsx" ? undefined : "wordTemplate",
    async convert(
      file,
      { host, signal, sources, within = { folder: new Folder(dirname(file)), path: basename(file) }, ...style },
    ) {
      const { exportDocument } = await import("../../formats/export/index.ts");
      const stationery = await (await import("./stationery.ts")).stationeryOf(style);
      return exportDocument(to, { ...within, sources, stationery, browser: host.browser, office: host.office, signal });
    },
  };
}

function withoutMarkup(markdown: string): string {
  return markdown.replace(/^---\n.*?\n---\n/s, "").replace(/\]\([^)]*\)|[#*_`>[\]]/g, "");
}
