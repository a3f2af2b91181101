import { expect, test } from "vitest";
import { contextWith } from "../../../../test/support/contexts.ts";
import { figuresMarkdown } from "../figures/markdown.ts";
import { checkFigures } from "./figures.ts";

async function problemsOf(told, more = {}) {
  const effect = { action: "replace", where: "4.2 Fees of 15%", address: "p1", before: "", needs: [], ...told };
  const markdown = figuresMarkdown({ changes: [{ id: "c1", ask: "ask.1", effect, ...more }] });
  const checks = await checkFigures(
    "a.docx",
    markdown,
    {},
    await contextWith({}, { brief: "Allow 45 days, on fees of 200 and 50." }),
  );
  return checks.flatMap(({ findings }) => findings.map(({ problem }) => problem));
}

const sentence = (after) => ({
  lead: "Pay within ",
  before: "30",
  after,
  tail: " days, or owe 2% for ninety (90) days.",
});
const grid = (north) => [
  ["", "Units"],
  ["North", north],
  ["South", "95"],
];

test.each([
  ["stands in the brief, beside others that stay", sentence("45")],
  ["is labelled as a proposal", sentence("60"), { assumed: "60 days is usual, and 75 too long" }],
  ["is calculated", { lead: "The fee is ", after: "250", tail: "." }, { formulas: ["200 + 50"] }],
  ["is kept by a rewording", { before: "It costs $1,200 a year.", after: "The price is $1,200 a year." }],
  ["is what a comment is on", { action: "comment", before: "30 days", after: "Is 30 days enough? 30 days is short." }],
  ["is a cell's formula", { before: "12", after: "=B2*1.25", seen: {} }],
  ["is a formula among cells", { after: "", seen: {}, grid: { before: grid("120"), after: grid("=B3*1.25") } }],
  ["is only dropped", sentence("60"), { dropped: true }],
  ["is in an address", { after: "See https://example.com/terms and the “Standard Terms of Sale”, for 45 days." }],
])("a figure that %s passes", async (_, told, more) => {
  expect(await problemsOf(told, more)).toEqual([]);
});

test.each([
  ["in a sentence", sentence("60"), {}, /^Change c1: 60 in “Pay within 60 days, or owe 2% /],
  ["that equals one beside it", sentence("90"), {}, /90 in .* has no origin/],
  ["in a chart's data", { after: "", grid: { before: grid("120"), after: grid("135") } }, {}, /135 in “North, Units/],
  ["typed as a formula", { before: "12", after: "=987", seen: {} }, {}, /987 in .* has no origin/],
  ["in text that starts as a formula does", { after: "= a margin of 37%" }, {}, /37% in .* has no origin/],
  ["after marks of Markdown", { after: "Use `code` <!-- and pay 7% -->" }, {}, /7% in .* has no origin/],
  ["against its formula", { lead: "The fee is ", after: "260", tail: "." }, { formulas: ["= 200 + 50"] }, /gives 250/],
])("a new figure %s is found", async (_, told, more, problem) => {
  expect(await problemsOf(told, more)).toEqual([expect.stringMatching(problem)]);
});
