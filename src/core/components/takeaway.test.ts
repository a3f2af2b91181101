import { expect, test } from "vitest";
import { drawn, PAGE, SLIDE } from "../../../test/support/drawings.ts";

const POINTS = "- **Kettles lead** They fill three benches\n- **Train two more** That clears the queue";
const BESIDE = { ...SLIDE, width: 250 };

test("beside a chart the panel is as tall as the chart, with its points below each other", async () => {
  const { height, shapeOf, misfit } = await drawn("takeaway", POINTS, BESIDE);

  expect(height).toBeCloseTo(BESIDE.height);
  expect(shapeOf("Train two more").box.x).toBe(shapeOf("Kettles lead").box.x);
  expect(misfit).toBeNull();
});

test("across a page it is a low band, with its points side by side", async () => {
  const { height, shapeOf, misfit } = await drawn("takeaway", POINTS, PAGE);

  expect(height).toBeLessThan(PAGE.height / 4);
  expect(shapeOf("Train two more").box.y).toBe(shapeOf("Kettles lead").box.y);
  expect(misfit).toBeNull();
});

test("figures are set larger than headings, and plain sentences are not bold", async () => {
  const firstOf = async (text, head) => (await drawn("takeaway", text, BESIDE)).shapeOf(head).text.lines[0];

  expect((await firstOf("- **+40%** in a year", "+40%")).size).toBeGreaterThan(
    (await firstOf(POINTS, "Kettles lead")).size,
  );
  expect((await firstOf("- Sales rose\n- Costs fell", "Sales rose")).bold).toBeUndefined();
});

test("points that are too long for the panel do not pass as fitting", async () => {
  expect((await drawn("takeaway", `- **Long** ${"word ".repeat(150)}`, BESIDE)).misfit).toContain(
    "taller than its room",
  );
});

test("a crowded panel takes the smaller text", async () => {
  const room = { ...SLIDE, width: 260 };
  const sizeFor = async (why) => {
    const { parts } = await drawn("takeaway", `- **Lead** ${why}\n`.repeat(3), room);
    return parts.findLast(({ text }) => text).text.lines.at(-1).size;
  };

  expect(await sizeFor("Few words")).toBe(room.size);
  expect(await sizeFor("Many more words than would stand on three of its lines at that size")).toBe(room.small);
});
