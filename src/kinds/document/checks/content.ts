import { visit } from "unist-util-visit";
import { aimOf, describeBounds, describeLength, measureLength } from "../../../core/length.ts";
import { comparable, mentions } from "../../../core/terms.ts";
import { formatNumber, listOf, plural } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { frontMatterOf, proseOf } from "../../../formats/markdown.ts";
import { headingsOf, missingHeadings } from "../headings.ts";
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
  claim: ({ contract: { length = {} }, prose }) =>
    `Its length is ${describeBounds(length)} ${measureLength(prose, length.unit).unit}`,
  applies: ({ contract }) => contract.length !== undefined,
  inspect: ({ contract: { length = {} }, path, prose }) => {
    const { min = 0, max = Infinity } = length;
    const { count, unit } = measureLength(prose, length.unit);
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
    const found = headingsOf(tree).map(({ title }) => title);
    const measured = plural(found.length, "heading");
    if (Array.isArray(wanted)) {
      const findings = missingHeadings(tree, wanted).map((title) => ({
        at: { path },
        problem: `${path} has no heading "${title}".`,
        fix: `Add a section that starts with the line "## ${title}".`,
      }));
      return { findings, measured };
    }
    if (found.length >= wanted.min) return { findings: [], measured };
    const problem = `${path} has ${measured}; the contract asks for at least ${wanted.min}.`;
    const fix = 'Divide it into sections, each starting with a "## " line. Bold text is not a heading.';
    return { findings: [{ at: { path }, problem, fix }], measured };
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
        problem: `${path} has no "${key}" in its front matter.`,
        fix: `Start the file with a block between two "---" lines, and give "${key}:" a value in it.`,
      }));
  },
});

export const terms = defineCheck<Subject>({
  id: "document.terms",
  claim: "It uses every required term",
  applies: ({ contract }) => Boolean(contract.terms?.length),
  inspect: ({ contract: { terms = [] }, path, prose, tree }) => {
    const shown = [prose];
    visit(tree, (node) => {
      if (node.type === "code") shown.push(node.value);
      if (node.type === "footnoteDefinition") shown.push(...node.children.map(proseOf));
    });
    const text = comparable(shown.join("\n"));
    const findings = terms
      .filter((term) => !mentions(text, comparable(term), "inflected"))
      .map((term) => ({
        at: { path },
        problem: `${path} never mentions "${term}".`,
        fix: `Use "${term}", spelled so, where it belongs in the text.`,
      }));
    return { findings, measured: `${terms.length - findings.length} of ${plural(terms.length, "term")}` };
  },
});

export const CLAUSE_CHECKS = [length, headings, frontMatter, terms];
