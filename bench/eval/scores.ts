import { visit } from "unist-util-visit";
import { markdownLength, parseMarkdown } from "../../src/formats/markdown.ts";
import { readLength } from "../../src/kinds/document/brief/length.ts";

const CITATION_CHECKS = ["document.sources-fetched", "document.quotes", "document.figures"];

/** `miss` is how far outside the stated bounds the text lies, as a share of the nearer bound. */
export function lengthOf(brief, text) {
  const stated = readLength(brief);
  if (!stated) return null;
  const { count } = markdownLength(text, stated.unit);
  const { min = 1, max = Number.POSITIVE_INFINITY } = stated;
  return { count, miss: count < min ? 1 - count / min : Math.max(0, count / max - 1) };
}

/** A citation is verified when the fetch log was there to check, and no citation check objects to its line. */
export function citationsOf(text, checks) {
  const lines = [];
  visit(parseMarkdown(text), (node) => {
    if (node.type === "footnoteReference" || (node.type === "link" && /^(https?|attachment|query):/.test(node.url)))
      lines.push(node.position.start.line);
  });
  const results = checks.filter(({ id }) => CITATION_CHECKS.includes(id));
  const ran = results.length > 0 && results.every(({ state }) => state !== "not-run");
  const flagged = new Set(results.flatMap(({ findings }) => findings.map(({ at }) => at?.line)));
  return { passed: ran ? lines.filter((line) => !flagged.has(line)).length : 0, total: lines.length };
}

export function scenariosOf({ contracts, checks }) {
  const total = contracts.flatMap(({ scenarios }) => (Array.isArray(scenarios) ? scenarios : [])).length;
  const played = checks.find(({ id, state }) => id === "app.scenarios" && state !== "not-run");
  return { passed: played ? total - new Set(played.findings.map(({ at }) => at?.scenario)).size : 0, total };
}

const sum = (values) => values.reduce((total, value) => total + (value ?? 0), 0);
const share = (passed, total) => (total === 0 ? "none" : `${passed} of ${total}`);
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
const shareOf = (name) => (rows) =>
  share(sum(rows.map((row) => row[name]?.passed)), sum(rows.map((row) => row[name]?.total)));
const lengths = (rows) => rows.flatMap(({ length }) => length ?? []);

const MEASURES = {
  Done: (rows) => share(rows.filter(({ done }) => done).length, rows.length),
  "Within the stated length": (rows) =>
    share(lengths(rows).filter(({ miss }) => miss === 0).length, lengths(rows).length),
  "Median miss of the length": (rows) =>
    lengths(rows).length ? `${Math.round(median(lengths(rows).map(({ miss }) => miss)) * 100)}%` : "none",
  "Citations verified": shareOf("citations"),
  "Scenarios passed": shareOf("scenarios"),
  Repairs: (rows) => sum(rows.map(({ repairs }) => repairs)),
  Tokens: (rows) => sum(rows.map(({ tokens }) => tokens)).toLocaleString("en-US"),
  Cost: (rows) =>
    rows.some(({ cost }) => cost !== null) ? `$${sum(rows.map(({ cost }) => cost)).toFixed(2)}` : "unknown",
  Seconds: (rows) => Math.round(sum(rows.map(({ seconds }) => seconds))),
};

export function summaryTable(results) {
  const sides = [results.map(({ handover }) => handover), results.map(({ once }) => once)];
  const rows = Object.entries(MEASURES).map(([name, measure]) => `| ${name} | ${sides.map(measure).join(" | ")} |`);
  return ["| | Handover | Asked once |", "|---|---|---|", ...rows].join("\n");
}
