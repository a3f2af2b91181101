import type { Accounting } from "../accounting.ts";
import { provableContent } from "../content-clauses.ts";
import type { DocumentContract } from "./spec/contract.ts";

export const accounting: Accounting<DocumentContract> = {
  provable: {
    length: {
      check: "document.length",
      usage: `{"min":450,"max":550} in words; add "unit":"characters" for characters (字). Only for a figure stated of the whole text: not of a part or of its subject, and not in pages or sentences. "About N" or a bare N is N ± 10%, "at most N" is {"max":N}, "under N" is {"max":N-1}, "at least N" is {"min":N}.`,
      stated: "figure",
    },
    headings: {
      check: "document.headings",
      usage: `["Risks","Next steps"]. Only for section titles given word for word, never for topics to cover. {"min":3} counts the title too, so it proves no number of sections.`,
      stated: "items",
    },
    frontmatter: {
      check: "document.frontmatter",
      usage: `["title","date"]. Only when YAML front matter with these keys is asked for.`,
    },
    ...provableContent("document"),
    sources: {
      check: "document.sources",
      usage: `{"min":3}. Only when a number of sources to cite is stated.`,
      stated: "figure",
    },
    exports: {
      check: "document.exports",
      usage: `["docx"], of "docx", "pdf" and "xlsx". Only for formats to deliver, not those of attachments.`,
    },
    placeholders: {
      check: "document.blanks",
      usage: `{"min":1}, or the number stated. Only when a template with [blanks] to fill in is asked for.`,
    },
  },
};
