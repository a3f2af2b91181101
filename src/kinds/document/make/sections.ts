import type { Length } from "../../../core/clauses.ts";
import { HandoverError } from "../../../core/errors.ts";
import { aimOf, describeBounds, describeLength, type LengthUnit } from "../../../core/length.ts";
import { formatNumber } from "../../../core/words.ts";
import { markdownLength, parseMarkdown } from "../../../formats/markdown.ts";
import { headingKey, headingsOf, missingHeadings } from "../headings.ts";
import type { DocumentContract } from "../spec/contract.ts";

/** A `##` heading and what follows it. Until it is written, its body is a comment that holds its plan. */
export type Section = { title: string; body: string; plan?: { share: number; covers: string } };

/** The plan lives in the file itself, so it outlasts a trimmed history, a repair and a resumed run. */
export type Draft = { opening: string; sections: Section[] };

const PLAN = /^<!-- to write \((\d+)\): (.*) -->$/s;

export function planned(title: string, share: number, covers: string): Section {
  const plain = covers.replace(/-{2,}/g, "–").replace(/\s+/g, " ");
  return { title, body: `<!-- to write (${share}): ${plain} -->`, plan: { share, covers: plain } };
}

/** `text` must be normalised, as offsets are. */
export function parseDraft(text: string): Draft {
  const headings = headingsOf(parseMarkdown(text)).filter(({ depth }) => depth === 2);
  const sections = headings.map(({ start, end }, index) => {
    const title = text.slice(start, end).replace(/^#+\s*|\s+#+$|\n-+$/g, "");
    const body = text.slice(end, headings[index + 1]?.start).trim();
    const [, share, covers = ""] = PLAN.exec(body) ?? [];
    return share ? planned(title, Number(share), covers) : { title, body };
  });
  return { opening: text.slice(0, headings[0]?.start).trim(), sections };
}

export function printDraft({ opening, sections }: Draft): string {
  return `${[opening, ...sections.flatMap(({ title, body }) => [`## ${title}`, body])].filter(Boolean).join("\n\n")}\n`;
}

export function sectionNamed({ sections }: Draft, heading: string): Section {
  const section =
    sections.find(({ title }) => title === heading.replace(/^#+\s*/, "").trim()) ??
    sections.find(({ title }) => headingKey(title) === headingKey(heading));
  if (section) return section;
  throw new HandoverError({
    code: "no-such-section",
    problem: `There is no section "${heading}". The sections are: ${sections.map(({ title }) => `"${title}"`).join(", ") || "none"}.`,
    fix: "Use one of these headings, or call document_outline with the full list of sections that you want.",
  });
}

/** What is written, and what each remaining section may take. A section that ran long or short shifts the others. */
export function progressOf(draft: Draft, { length, headings }: Partial<DocumentContract> = {}): string {
  const written = markdownLength(printDraft(draft), length?.unit);
  const unit: LengthUnit = written.unit;
  const open = draft.sections.filter(({ plan }) => plan);
  const shares = open.reduce((sum, { plan }) => sum + (plan?.share ?? 0), 0);
  const left = length ? Math.max(aimOf(length) - written.count, shares / 4) : shares;
  const budgetOf = ({ plan }: Section) =>
    describeLength({ count: Math.round((left * (plan?.share ?? 0)) / shares), unit });
  const standing = draft.sections.filter(({ plan, body }) => !plan && body);
  const required = Array.isArray(headings) ? missingHeadings(parseMarkdown(printDraft(draft)), headings) : [];
  const missing = [
    ...open.map((section) => `- ${section.title}: about ${budgetOf(section)}`),
    ...draft.sections.filter(({ body }) => !body).map(({ title }) => `- ${title}: only its heading stands`),
    ...required.map((title) => `- ${title}: the contract asks for it; add it with document_outline`),
  ];
  const lines = [
    ...(standing.length ? ["Written:"] : []),
    ...standing.map(({ title, body }) => `- ${title}: ${describeLength(markdownLength(body, length?.unit))}`),
    ...(missing.length ? ["Still missing:", ...missing] : []),
  ];
  const total = `The document has ${describeLength(written)}${length ? `; the contract asks for ${describeBounds(length)}` : ""}.`;
  const [next] = open;
  if (!next) return [total, ...lines, ...(missing.length ? [] : [closingAdvice(written.count, length)])].join("\n");
  const before = draft.sections[draft.sections.indexOf(next) - 1];
  const ending = (before && !before.plan ? before.body : "")
    .replace(/^\[\^.*$/gm, "")
    .trim()
    .slice(-400);
  const lead = ending && `\nThe section before it ends: "…${ending}"`;
  return [
    total,
    ...lines,
    `Next: "${next.title}", about ${budgetOf(next)}. It covers: ${next.plan?.covers}${lead}`,
  ].join("\n");
}

function closingAdvice(count: number, length: Length = {}): string {
  const gap = formatNumber(Math.abs(aimOf(length) - count));
  if (count < (length.min ?? 0))
    return `It is about ${gap} short. Deepen the thinnest sections with document_write_section.`;
  if (count > (length.max ?? Infinity))
    return `It is about ${gap} over. Tighten the longest sections with document_write_section.`;
  return "Every section is written.";
}
