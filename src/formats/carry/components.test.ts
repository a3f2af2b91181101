import { describe, expect, test } from "vitest";
import { addAfter, exported, paragraphLike, retype, savedAfter, textOf } from "../../../test/support/office-edits.ts";
import { carryEdits } from "../carry-edits.ts";
import { descendants, remove } from "../ooxml/xml.ts";

const SOURCE = `---
title: The café
---

## We grow in three steps

\`\`\`process
source: Our survey
highlight: Test

- :search: **Test** We test 40 kettles[^a]
  - Most of them twice
- :wrench: Mend: 31 are mended
- :truck: **Return** All go home
title: From fault to home
\`\`\`

## Two things change

\`\`\`from-to
| | Today | Next |
|---|---|---|
| Benches | Only 8 | Soon 12 |
| Days | Saturday | Twice a week |
\`\`\`

## The bakery is best

\`\`\`options
| Site | Rent |
|---|---|
| Library | 1/4 Dear at 900 |
| Bakery | 4/4 |
\`\`\`

## Items go round

\`\`\`diagram
- Book in -> Bench: When free
- Bench -> Shelf
\`\`\`

[^a]: Counted by hand.
`;

/** A shape's paragraph stands within the one that holds its group. */
const inShapes = (step) => (paragraphs) => step(paragraphs.filter((one) => descendants(one, "p").length === 0));

describe.each(["docx", "pptx"])("in a %s", (format) => {
  async function carried(...steps) {
    const built = await exported(SOURCE, format);
    const edited = savedAfter(built, ...steps.map(inShapes));
    return carryEdits({ path: `post.${format}`, built, edited, source: SOURCE });
  }

  test("words that are changed in a component's shapes come back, and its highlight follows", async () => {
    const { source, left } = await carried(
      retype("{Test>Inspect}"),
      retype("test {40>45} kettles"),
      retype("{Mend>Repair}"),
      retype("them {twice>once}"),
      retype("Soon {12>14}"),
      retype("Dear at {900>950}"),
      retype("When {free>ready}"),
      retype("fault to {home>owner}"),
    );

    expect(left).toEqual([]);
    expect(source).toBe(
      SOURCE.replaceAll("Test", "Inspect")
        .replace("40", "45")
        .replace("Mend:", "Repair:")
        .replace("twice", "once")
        .replace("12", "14")
        .replace("900", "950")
        .replace("free", "ready")
        .replace("to home", "to owner"),
    );
  });

  test("a text that is deleted or added there, or a box that is renamed, is reported, and harms nothing", async () => {
    const { source, left } = await carried(
      (paragraphs) => remove(paragraphs.find((one) => textOf(one) === "Return")),
      addAfter("Only 8", "And a desk"),
      retype("{Bench>Desk}", 1),
    );
    expect({ source, left }).toEqual({
      source: SOURCE,
      left: ["“Return” was deleted", "“And a desk” was added", "“Bench” became “Desk”"],
    });
  });
});

test("in Word, a source's words come back, and a paragraph that is added below it stands after the block", async () => {
  const built = await exported(SOURCE);
  const plain = (paragraphs) => {
    const line = paragraphs.find((one) => textOf(one).includes("Our log"));
    const added = line.parentNode.insertBefore(paragraphLike(line, "That is all."), line.nextSibling);
    remove(descendants(added, "pPr")[0]);
  };
  const edited = savedAfter(built, retype("Our {survey>log}"), plain);

  expect(await carryEdits({ path: "post.docx", built, edited, source: SOURCE })).toEqual({
    source: SOURCE.replace("survey", "log").replace("## Two", "That is all.\n\n## Two"),
    left: [],
  });
});
