import { expect, test } from "vitest";
import { contextWith } from "../../../../test/support/contexts.ts";
import { gallerySlides } from "../../../core/components/guide.ts";
import { documentKind } from "../index.ts";

const contractWith = (clauses) => ({ kind: "document", path: "post.md", ...clauses });
const steps = (...items) =>
  `# Plan\n\n## Steps\n\n\`\`\`process\n${items.map((item) => `- ${item}\n`).join("")}\`\`\`\n`;

async function findingsOf(text, clauses) {
  const checks = await documentKind.check(await contextWith({ "post.md": text }, { contract: contractWith(clauses) }));
  return checks.flatMap(({ id, findings }) => findings.map((finding) => ({ id, ...finding })));
}

test("a document of every component passes: they fill their sections, and none repeats or breaks off", async () => {
  expect(await findingsOf(`# The café\n\n${gallerySlides()}`)).toEqual([]);
});

test.each([
  [steps("**One** a"), "has 1 step", "Add to it"],
  [steps(":no-such-thing: One", ":map: Two", ":map: Three"), "no icon called", "Lucide"],
  [
    steps(
      "One ![a map](data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7)",
      "Two",
      "Three",
    ),
    "no place for a picture",
    "above or below",
  ],
  [
    steps("One", `**Two** ${Array.from({ length: 1500 }, (_, at) => `w${at}`).join(" ")}`, "Three"),
    'not fit the page: .*"(Two )?w0 w1',
    "Shorten that text",
  ],
])("a component that cannot be drawn is named by its line, with what to do", async (text, problem, fix) => {
  expect(await findingsOf(text)).toMatchObject([
    {
      id: "document.components",
      at: { line: 5 },
      problem: expect.stringMatching(problem),
      fix: expect.stringContaining(fix),
    },
  ]);
});

test("a component's words count and are searched, but not its icons or its highlight", async () => {
  const text = steps(":map: **One** a", ":map: **Two** synergy", ":map: **Three** TODO: c").replace(
    "- ",
    "highlight: Two\n- ",
  );
  const findings = await findingsOf(text, { length: { min: 100 }, avoid: ["synergy", "map"] });
  expect(findings.map(({ id, at }) => [id, at.line])).toEqual([
    ["document.length", undefined],
    ["document.avoid", 8],
    ["document.placeholders", 9],
  ]);
  expect(findings[0].problem).toContain("has 9 words");
});

test("a citation or a formula takes no more room than its mark", async () => {
  const working = `\`= ${"1000000+".repeat(12)}1\``;
  const findings = await findingsOf(steps(`**One** 12,000,001 ${working}`, "Two", "Three"));
  expect(findings.filter(({ id }) => id === "document.components")).toEqual([]);
});

test("a component that is never closed has broken off", async () => {
  const findings = await findingsOf(steps("One", "Two", "Three").replace(/```\n$/, ""));
  expect(findings.map(({ problem }) => problem)).toEqual([
    "post.md never closes the process block that opens on line 5.",
  ]);
});

test.each([
  ["a long report", { length: { min: 1200, max: 1600 } }, 128_000, true],
  ["a short proposal for Word", { length: { min: 700, max: 900 }, exports: ["docx"] }, 128_000, true],
  ["a short post", { length: { min: 700, max: 900 } }, 128_000, false],
  ["a long post for a site", { length: { min: 1500 }, frontmatter: ["title"] }, 128_000, false],
  ["a letter", { length: { max: 300 }, exports: ["pdf"] }, 128_000, false],
  ["a report in a small window", { length: { min: 1200, max: 1600 } }, 16_000, false],
])("only the writer who can use components is taught them: %s", (_, clauses, window, isTaught) => {
  expect(documentKind.guidance(contractWith(clauses), { window }).includes("```process")).toBe(isTaught);
});
