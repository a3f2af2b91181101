import { expect, test } from "vitest";
import { drawn, PAGE } from "../../../test/support/drawings.ts";

const CHANGES = "| | Today | Soon |\n|-|-|-|\n| Arrival | Queue | Book |\n| Records | Paper | One log |";

test("each row reads from its topic to its new state, with an arrow between the states", async () => {
  const { texts, outlined, shapeOf } = await drawn("from-to", CHANGES);
  const [from, arrow, to] = [shapeOf("Paper"), outlined("chevron")[1], shapeOf("One log")].map(({ box }) => box);

  expect(texts).toEqual(["Today", "Soon", "Arrival", "Queue", "Book", "Records", "Paper", "One log"]);
  expect(arrow.x).toBeGreaterThan(from.x + from.width);
  expect(arrow.x + arrow.width).toBeLessThan(to.x);
  expect(arrow.y + arrow.height / 2).toBeCloseTo(to.y + to.height / 2);
});

test("without topics, the states take the whole width", async () => {
  const { shapeOf } = await drawn("from-to", "| From | To |\n|-|-|\n| Queue | Book |\n| Paper | Log |");

  expect(shapeOf("Queue").box.x).toBe(0);
});

test("a long word widens the column of topics", async () => {
  expect((await drawn("from-to", CHANGES.replace("Arrival", "Lieferantenmanagement"), PAGE)).misfit).toBeNull();
});

test.each(["Records", "One log"])("highlight: %s marks that row's new state", async (name) => {
  const { filled, shapeOf } = await drawn("from-to", `highlight: ${name}\n\n${CHANGES}`);

  expect(filled("accent").filter(({ text }) => text)).toEqual([shapeOf("One log")]);
});

test.each([
  [CHANGES.replace("Book", ""), 'an empty state in the row "Arrival"'],
  ["|a|b|c|d|\n|-|-|-|-|\n|1|2|3|4|\n|1|2|3|4|", "has 4 columns; it shows 2 to 3"],
])("%j is refused, with the cause", async (text, problem) => {
  await expect(drawn("from-to", text)).rejects.toThrow(problem);
});
