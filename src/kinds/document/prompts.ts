import { CHART_EXAMPLE, CHART_GUIDE } from "../../core/chart.ts";
import type { Length } from "../../core/clauses.ts";
import { componentGuide } from "../../core/components/guide.ts";
import { aimOf, describeBounds } from "../../core/length.ts";
import { formatNumber, listOf, plural } from "../../core/words.ts";
import { CITATION_GUIDE } from "../../evidence/citations/prompts.ts";
import { contentPromises } from "../content-clauses.ts";
import type { GuidanceContext } from "../making.ts";
import type { DocumentContract } from "./spec/contract.ts";

/** Beyond this, one reply seldom holds the whole text at the length asked for. */
const LONG = 1800;

export function isLong({ length }: DocumentContract): boolean {
  return length !== undefined && aimOf(length) > LONG;
}

export const DEFAULT_PATH = "document.md";

export const SAVE_REMINDER = (path: string) => `The whole text must end up in the file ${path}.`;

export const PLANNING = `document: anything to be read, such as a post, report, proposal, letter or story. It is one Markdown file.
Contract: { "kind": "document", "path": "short-name.md", "length": { "min": 900, "max": 1300 } }, with outputKind "markdown".
- Give a length that suits the form, in a range at least 20% wide. A length that the brief states replaces it. For Chinese or Japanese add "unit": "characters".
- Only when the brief names them: "headings": [...], "terms": [...], "frontmatter": [...], "exports": ["docx", "pdf", "xlsx"]. Handover makes exports itself, so plan no task for them.
- For work that rests on facts, add "sources": { "min": 3, "whenFound": true }: three, or as many as there are.
Usual tasks: research (notes under research/), for a long or argued piece an outline (research/outline.md), the draft, then an edit of the same file. Give the draft and the edit the same contract. A letter, poem or other short personal piece needs only the draft, and no headings or sources. One writer writes the whole piece, however long: never split its sections between tasks. Say in each instruction who reads it and what it must achieve.`;

const WRITING = ({ placeholders }: DocumentContract) => `Writing
- Write in the language of the brief, unless it asks for another.
- The file goes to its reader as it is. It holds the piece and nothing else: no note on how you wrote it, no word count${placeholders ? "" : ", no [blank to fill in]"}.
- Be specific and plain. Cut any sentence that would fit a piece on another subject, and any that announces what comes next. Avoid stock phrases ("in today's world", "it is worth noting", "delve"), "not just X but Y", and lists of three out of habit.
- Write mathematics, where it is needed, as TeX: $x^2$ in a line, $$…$$ on lines of its own, and \\$ for a dollar within it. Prices are plain text.
- Invent no fact, figure, study, quotation, customer or personal experience. Mark an imagined example as one ("suppose…"). Where the evidence is thin, say so once. Fiction is free of this.`;

const ARTICLE = `An article, report or proposal starts with one "# " title, and its sections use "## " headings that say something. Open with the point, or with a concrete case. Give each paragraph one idea and back it with a reason, an example or evidence. Write prose, with a list for steps and a table for comparisons. End on what follows for the reader, not on a summary.
In a report, put "Table: what it shows" on a line of its own above each table, which must hold the figures that its section rests on; code numbers tables, charts and pictures. Set off a key finding or a risk, at most one a section, as "> **Key finding:** …" or "> [!WARNING]" with its text on the next "> " line.`;

const OWN_FORM = `The form is the brief's to choose. A letter, email, speech, story or poem keeps its own conventions, whatever a task's instruction says of titles and sections: no headings, lists or footnotes, and no title on a letter or email. End a line of verse, an address or a sign-off with a backslash where the next line must start anew.`;

const CHARTS = `Use a chart where figures show a trend or a comparison:
${CHART_EXAMPLE}
${CHART_GUIDE}`;

const PICTURES = `A picture stands on a line of its own, as ![what it shows](picture.svg), and must be a file in the project or an attached picture (attachment:photo.jpg): addresses on the web do not work. You can draw a diagram or an illustration by writing an SVG file. A drawing is no stand-in for a photograph that was asked for.`;

const EXHIBITS = `A report or proposal may also have exhibits. Use one only where it says more than prose would, as for a sequence, a plan, a choice or a structure, and no more than one in a section. Give it a title that states its point, highlight only what that title is about, keep to the text's currency sign, and do not repeat its content in the text. A post, letter or story has none.`;

/** In words. A shorter text has no room for an exhibit, unless it is to be a file for readers to print. */
const EXHIBIT_LENGTH = { any: 1200, onPaper: 500 };
/** In tokens. A smaller window is better spent on sources than on the guide. */
const EXHIBIT_WINDOW = 30_000;

/** Front matter is asked for by sites, which cannot draw a component. */
function suitsExhibits({ length, exports = [], frontmatter }: DocumentContract, window: number): boolean {
  const isOnPaper = exports.some((format) => format !== "xlsx");
  if (window < EXHIBIT_WINDOW || (frontmatter && !isOnPaper)) return false;
  return length ? aimOf(length) >= EXHIBIT_LENGTH[isOnPaper ? "onPaper" : "any"] : isOnPaper;
}

const IN_SECTIONS = `This is too long to write or rewrite well in one call, so work in sections.
To draft it:
1. Call document_outline: sections of 400 to 900 words whose lengths add up to the aim, each making a point that no other makes.
2. Write them in order with document_write_section, one a call. Each answer gives the next section's budget and how the last one ended. Keep to the budget and carry on from that ending: same terms, same voice, no fresh introduction, no recap.
3. Look up a section's evidence just before you write it, and put its footnotes at its end.
To edit, revise or repair what is written:
1. Call document_read_section without a heading, to see which sections stand and which are missing.
2. Take one section at a time: read it, then mend sentences with files_edit, or replace it with document_write_section. Leave a section that works as it is.
Never send the whole file through files_write: a rewrite of this size loses length and citations.
If you lack these tools, keep the same budget and handle one section at a time with the file tools.`;

export function guidanceFor(contract: DocumentContract, { window }: GuidanceContext): string {
  const promises = plannedDeliverablesOf(contract).map((promise) => `- ${promise}`);
  return [
    [`The deliverable is ${contract.path}, in Markdown. Code will check the file on disk for:`, ...promises].join("\n"),
    isLong(contract) && IN_SECTIONS,
    WRITING(contract),
    !contract.headings && OWN_FORM,
    ARTICLE,
    CITATION_GUIDE,
    (contract.charts || contract.sources || contract.exports) && CHARTS,
    suitsExhibits(contract, window) && `${EXHIBITS}\n\n${componentGuide()}`,
    contract.pictures && PICTURES,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function plannedDeliverablesOf(contract: DocumentContract): string[] {
  const { length, headings, frontmatter, terms, sources, placeholders, exports } = contract;
  const quoted = (phrases: string[]) => listOf(phrases.map((phrase) => `"${phrase}"`));
  return [
    length && lengthPromise(length),
    headings &&
      (Array.isArray(headings) ? `The headings ${quoted(headings)}.` : `At least ${plural(headings.min, "heading")}.`),
    frontmatter &&
      `YAML front matter between "---" lines at the very top, giving ${quoted(frontmatter)}, values in double quotes.`,
    terms && `The terms ${quoted(terms)}, spelled so.`,
    ...contentPromises(contract),
    sources &&
      `Citations of at least ${plural(sources.min, "source")}${sources.whenFound ? ", or of all there are if fewer were found" : ""}.`,
    exports?.includes("xlsx") && "At least one table, for the spreadsheet.",
    placeholders?.min &&
      `At least ${plural(placeholders.min, "blank")} to fill in, each named in square brackets, such as [Client's name].`,
    `No ${placeholders ? "" : "placeholders, and no "}citation, quotation or cited figure that its source does not bear out.`,
    exports &&
      `Nothing more: Handover makes the ${listOf(exports.map((format) => format.toUpperCase()))} from it, so do not write that yourself.`,
  ].filter((promise) => typeof promise === "string");
}

function lengthPromise(length: Length): string {
  const unit = length.unit ?? "words (in Chinese or Japanese, characters)";
  return `A length of ${describeBounds(length)} ${unit}; aim for ${formatNumber(aimOf(length))}. Front matter, footnotes, charts and code blocks do not count. Each write tells you the count: trust that over your own estimate, and mend it before you finish.`;
}
