import { CHART_EXAMPLE } from "../../../core/chart.ts";
import { aimOf, describeBounds, describeLength, measureLength } from "../../../core/length.ts";
import { countedProseOf } from "../../../core/markdown/spans.ts";
import { formatNumber, listOf, plural } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { contentChecks } from "../../../evidence/content/index.ts";
import { briefLanguageCheck } from "../../../evidence/content/language.ts";
import { type ContentKind, foundAt } from "../../../evidence/content/subject.ts";
import { frontMatterOf } from "../../../formats/markdown.ts";
import { headingsOf, matchHeadings } from "../headings.ts";
import { blanks } from "./blanks.ts";
import { contentOf } from "./read-content.ts";
import type { Subject } from "./subject.ts";

export const exists = defineCheck<Subject>({
  id: "document.exists",
  claim: "The document exists and is not empty",
  inspect: ({ path, exists, prose, text }) => {
    if (!exists) return [{ at: { path }, problem: `${path} was not written.`, fix: `Write the document to ${path}.` }];
    if (/[\p{L}\p{N}]/u.test(prose)) return [];
    const problem = text.trim() ? `${path} has no text outside front matter, code and comments.` : `${path} is empty.`;
    return [{ at: { path }, problem, fix: "Write the document as plain Markdown, with no code fence around it." }];
  },
});

export const length = defineCheck<Subject>({
  id: "document.length",
  claim: ({ contract: { length = {} }, tree }) =>
    `Its length is ${describeBounds(length)} ${measureLength(countedProseOf(tree), length.unit).unit}`,
  applies: ({ contract }) => contract.length !== undefined,
  inspect: ({ contract: { length = {} }, path, tree }) => {
    const { min = 0, max = Infinity } = length;
    const { count, unit } = measureLength(countedProseOf(tree), length.unit);
    const measured = describeLength({ count, unit });
    if (count >= min && count <= max) return { findings: [], measured };
    const gap = describeLength({ count: Math.abs(aimOf(length) - count), unit });
    const [bound, fix] =
      count < min
        ? [
            `at least ${formatNumber(min)}`,
            `Add about ${gap} of substance: an example, a reason, an objection answered.`,
          ]
        : [`at most ${formatNumber(max)}`, `Cut about ${gap}: repetition first, then the weakest points.`];
    const problem = `${path} has ${measured}; the contract asks for ${bound}.`;
    return { findings: [{ at: { path }, problem, fix }], measured };
  },
});

export const headings = defineCheck<Subject>({
  id: "document.headings",
  claim: ({ contract: { headings = [] } }) =>
    Array.isArray(headings) ? "It has every required heading" : `It has at least ${plural(headings.min, "heading")}`,
  applies: ({ contract }) => contract.headings !== undefined,
  inspect: ({ contract: { headings: wanted = [] }, path, tree }) => {
    const all = headingsOf(tree);
    const measured = plural(all.length, "heading");
    if (Array.isArray(wanted)) {
      const matches = matchHeadings(tree, wanted);
      const findings = matches
        .filter(({ heading }) => !heading)
        .map(({ title }) => ({
          at: { path },
          item: title,
          problem: `${path} has no heading "${title}".`,
          fix: `Add a section that starts with the line "## ${title}".`,
        }));
      const met = matches.flatMap(({ title, heading }) =>
        heading ? { at: { path, line: heading.line }, item: title } : [],
      );
      return { findings, measured, found: foundAt(met) };
    }
    const found = foundAt(all.map(({ line }) => ({ at: { path, line } })));
    if (all.length >= wanted.min) return { findings: [], measured, found };
    const problem = `${path} has ${measured}; the contract asks for at least ${wanted.min}.`;
    const fix = 'Divide it into sections, each starting with a "## " line. Bold text is not a heading.';
    return { findings: [{ at: { path }, problem, fix }], measured, found };
  },
});

export const frontMatter = defineCheck<Subject>({
  id: "document.frontmatter",
  claim: ({ contract }) => `Its front matter gives ${listOf(contract.frontmatter ?? [])}`,
  applies: ({ contract }) => Boolean(contract.frontmatter?.length),
  inspect: ({ contract, path, tree }) => {
    const at = { path, line: 1 };
    const { values, fault } = frontMatterOf(tree);
    if (fault) {
      const problem = `The front matter of ${path} is not valid YAML. ${fault}.`;
      return [
        { at, problem, fix: "Write one `key: value` a line, and put values that hold a colon in double quotes." },
      ];
    }
    return (contract.frontmatter ?? [])
      .filter((key) => !Object.hasOwn(values, key) || String(values[key] ?? "").trim() === "")
      .map((key) => ({
        at,
        item: key,
        problem: `${path} has no "${key}" in its front matter.`,
        fix: `Start the file with a block between two "---" lines, and give "${key}:" a value in it.`,
      }));
  },
});

const DOCUMENT: ContentKind<Subject> = {
  id: "document",
  contentOf,
  termsClaim: "It uses every required term",
  missingTerm: (term, path) => ({
    problem: `${path} never mentions "${term}".`,
    fix: `Use "${term}", spelled so, where it belongs in the text.`,
  }),
  fixes: {
    tables: "Add a Markdown table with a header and at least one row of data, outside any code fence.",
    charts: `Add a chart block of the type asked for, with plain numbers in its table, and "source" only if they have one:\n${CHART_EXAMPLE}`,
    pictures:
      "Place a picture file of the project as ![what it shows](picture.svg). An address on the web does not count.",
  },
};

export const CLAUSE_CHECKS = [
  length,
  headings,
  frontMatter,
  ...contentChecks(DOCUMENT),
  briefLanguageCheck(DOCUMENT),
  blanks,
];
