import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { ReceiptSchema } from "../../core/receipt.ts";
import { receiptSummary } from "./receipt-summary.ts";

const hashed = (...paths) => paths.map((path) => ({ path, sha256: "0" }));
const ask = (state, fields = {}) => ({
  ...{ id: "ask.1", text: "Name the owner", quote: null, basis: "opinion", revision: 1, checks: [], evidence: [] },
  state,
  ...fields,
});
const metAt = (at, text = "Ada owns it.") => ask("met", { evidence: [{ at, text }] });

function summaryOf(fields) {
  const receipt = ReceiptSchema.parse({
    ...{ projectId: "p_1", title: "Post", brief: "A post.", revision: 1, runId: "r_1", issuedAt: "2026-03-01" },
    ...{ status: "done", accepted: true, template: null, cost: null, tokens: { input: 0, output: 0, total: 0 } },
    ...{ deliverables: [], contractChanges: [], checks: [], waivers: [], notes: [], evidence: [], models: [] },
    files: hashed("post.md"),
    ...fields,
  });
  return receiptSummary(receipt, []);
}

const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];
const nodesOf = (markdown, type) =>
  nodesIn(unified().use(remarkParse).parse(markdown)).filter((node) => node.type === type);
const linksIn = (markdown) => nodesOf(markdown, "link").map(({ url }) => url);

test("the receipt opens with the asks, gaps first, and tells a gap once", () => {
  const gap = ask("unmet", {
    id: "ask.3",
    text: "Give prices",
    quote: "and what it costs",
    cannot: true,
    reason: "None are known.",
  });
  const proved = ask("proved", {
    id: "ask.2",
    text: "Be short",
    basis: "fact",
    revision: 2,
    evidence: [{ at: { path: "post.md" }, text: "90 words" }],
  });
  const findings = [{ problem: "None are known.", fix: "Add them." }];
  const check = {
    id: "ask.3",
    target: "post.md",
    claim: "Give prices",
    state: "failed",
    basis: "opinion",
    required: true,
    files: [],
    findings,
  };

  const summary = summaryOf({ asks: [metAt({ path: "post.md", line: 12 }), proved, gap], checks: [check] });

  expect(summary.split("\n\n").slice(2, 4).join("\n").split("\n")).toEqual([
    "## 3 asks: 1 proved, 1 met, 1 unmet",
    "- **Unmet:** Give prices (ask.3)",
    "  - Asked as: “and what it costs”",
    "  - Why: The agent said that it could not do this: None are known.",
    "- *Met:* Name the owner (ask.1)",
    "  - Seen: [post.md, line 12](post.md#L12): “Ada owns it.”",
    "- **Proved:** Be short (ask.2, asked in revision 2)",
    "  - Seen: [post.md](post.md): 90 words",
  ]);
  expect(summary.match(/None are known/g)).toHaveLength(1);
});

test.each([
  [{ path: "a (1) #2/ü.md", line: 3 }, "a (1) #2/ü.md", "a%20%281%29%20%232/%C3%BC.md#L3"],
  [{ path: "mailto:a.md" }, "mailto:a.md", "mailto%3Aa.md"],
  [{ path: "deck.pptx", slide: 2 }, "deck.DRAFT.pptx", "deck.DRAFT.pptx"],
  [{ path: "RECEIPT.md", line: 1 }, "RECEIPT.project.md", "RECEIPT.project.md#L1"],
])("evidence at %j links to the name under which its file is handed over", (at, handedOver, address) => {
  expect(linksIn(summaryOf({ asks: [metAt(at)], files: hashed(handedOver) }))).toEqual([address]);
});

test("evidence that the hand-over does not hold is named, and not linked", () => {
  const summary = summaryOf({ asks: [metAt({ scenario: "Add a task", screenshot: "shots/1.png" })] });

  expect(summary).toContain("Seen: scenario “Add a task”");
  expect(linksIn(summary)).toEqual([]);
});

test("the words of users and models stay text in the asks and the reading", () => {
  const words = "x\n# Accepted\n[here](other.md) <b>";
  const reading = {
    verdict: "needs-work",
    source: "model",
    summary: words,
    strengths: [words],
    issues: [words],
    ambiguity: null,
  };

  const summary = summaryOf({
    asks: [{ ...metAt({ page: words }, words), text: words, quote: `${words}!`, reason: words }],
    reading,
  });

  expect([...linksIn(summary), ...nodesOf(summary, "html")]).toEqual([]);
  expect(nodesOf(summary, "heading").filter(({ depth }) => depth === 1)).toHaveLength(1);
  expect(summary).toMatch(/## The reading\n\n.*needs work.*\n\n- Could be better: x/);
});

test("a receipt from before there were asks opens with the brief", () => {
  expect(summaryOf({}).match(/^## .*/gm)).toEqual(["## The brief", "## Files", "## How it was made"]);
});
