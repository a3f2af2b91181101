import { expect, test } from "vitest";
import { words } from "../../../../test/runs/scripts.ts";
import { contextWith } from "../../../../test/support/contexts.ts";
import { documentKind } from "../index.ts";

const path = "report.md";
const sectionsOf = (headings) => headings.map((heading) => ({ heading, length: 500, covers: `All about ${heading}` }));

async function outlined(headings, length = { min: 900, max: 1100 }, clauses = {}) {
  const context = await contextWith({}, { contract: { kind: "document", path, length, ...clauses } });
  const use = async (name, input) => {
    const skill = documentKind.skills.find(({ id }) => id === `document.${name}`);
    return (await skill.run(skill.input.parse({ path, ...input }), context)).text;
  };
  const failures = async () =>
    (await documentKind.check({ ...context, files: await context.workspace.snapshot() }))
      .filter(({ state }) => state !== "passed")
      .map(({ id }) => id);
  const first = await use("outline", { opening: "# Report", sections: sectionsOf(headings) });
  return { use, first, failures, text: () => context.workspace.readText(path) };
}

test("a writer who always falls a fifth short still lands 10,000 words within the contract", async () => {
  const headings = Array.from({ length: 14 }, (_, index) => `Part ${index + 1}`);
  const { use, first, failures } = await outlined(headings, { min: 9000, max: 11000 });

  let answer = first;
  for (const heading of headings) {
    const budget = Number(/Next: .*?about ([\d,]+) words/.exec(answer)[1].replace(",", ""));
    answer = await use("write_section", {
      heading,
      content: words(Math.round(budget * 0.8), heading.replace(" ", "")),
    });
  }

  expect(answer).toContain("Every section is written.");
  expect(await failures()).toEqual([]);
});

test("each section is handed its plan and the end of the one before, and an unwritten one fails the document", async () => {
  const { use, failures } = await outlined(["Causes", "Remedies"]);

  const answer = await use("write_section", {
    heading: "causes",
    content: `## Causes\n\n${words(950).trim()} and so it broke.`,
  });

  expect(answer).toMatch(/Next: "Remedies".*All about Remedies\nThe section before it ends: .*and so it broke\."/);
  expect(await failures()).toEqual(["document.placeholders", "document.empty-sections"]);
});

test("sections that each start at footnote 1 keep their own sources", async () => {
  const { use } = await outlined(["A", "B"]);

  await use("write_section", { heading: "A", content: "First.[^1]\n\n[^1]: https://a.example" });
  await use("write_section", { heading: "B", content: "Second.[^1]\n\n[^1]: https://b.example" });

  expect(await use("read_section", { heading: "B" })).toBe("## B\n\nSecond.[^2]\n\n[^2]: https://b.example");
});

test("rewriting a section keeps a footnote that another still uses", async () => {
  const { use, text } = await outlined(["A", "B"]);
  await use("write_section", { heading: "A", content: "First.[^a]\n\n[^a]: https://a.example" });
  await use("write_section", { heading: "B", content: "Second.[^a]" });

  await use("write_section", { heading: "A", content: "Rewritten." });

  expect(await text()).toContain("[^a]: https://a.example");
});

test("a new outline keeps what is written, and refuses to drop it", async () => {
  const { use, text } = await outlined(["A", "B"]);
  await use("write_section", { heading: "A", content: "Kept." });

  await use("outline", { opening: "# Report", sections: sectionsOf(["New", "A"]) });

  await expect(use("outline", { opening: "", sections: sectionsOf(["New"]) })).rejects.toThrow('leaves out "A"');
  await expect(use("write_section", { heading: "B", content: "Text" })).rejects.toThrow('The sections are: "New", "A"');
  expect(await text()).toContain("## A\n\nKept.");
});

test("each answer lists the sections that stand and those still missing, the contract's among them", async () => {
  const { use } = await outlined(["A", "B"], undefined, { headings: ["A", "Risks"] });

  const halfway = await use("write_section", { heading: "A", content: words(499) });
  const atTheEnd = await use("write_section", { heading: "B", content: words(499) });

  expect(halfway).toMatch(/Written:\n- A: 499 words\nStill missing:\n- B: about \d+ words\n- Risks: the contract asks/);
  expect(atTheEnd).toMatch(/- B: 499 words\nStill missing:\n- Risks:/);
  expect(atTheEnd).not.toContain("Every section is written.");
});
