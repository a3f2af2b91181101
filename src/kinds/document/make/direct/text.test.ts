import { expect, test } from "vitest";
import { pieceIn, sentencesOf, withAddition, withoutRepeats } from "./text.ts";

const OPENING = "Bees keep a city's gardens fruiting, and they ask for very little in return for all of that work.";
const CLOSING = "So leave a corner of the lawn unmown this summer, and see for yourself who comes to visit it.";
const MORE = "Rooftop hives do well in the warmth of a town.";

test.each([
  ["Sure, here is the post:\n\n# Bees", "# Bees"],
  ["```markdown\n# Bees\n```", "# Bees"],
  ["Here is why bees matter. They pollinate.", "Here is why bees matter. They pollinate."],
  ["I am sorry for the delay in your order.", "I am sorry for the delay in your order."],
  ["I can't wait to see you all.", "I can't wait to see you all."],
  ["I'm sorry, but I can't write that.", ""],
  ["I have written the post, and it has 80 words.", ""],
  ["Done.", ""],
  ["抱歉，我无法完成。", ""],
])("the piece in %j is %j", (reply, piece) => {
  expect(pieceIn(reply)).toBe(piece);
});

test("sentences end at a full stop in either script, but not at a list's number or a decimal point", () => {
  expect(sentencesOf('1. It is 2.5 m. "Go." 好。走吧！\n\nEnd')).toEqual([
    "1. It is 2.5 m. ",
    '"Go." ',
    "好。",
    "走吧！\n\n",
    "End",
  ]);
});

test("what has been said is left out, within a text and from the text before it", () => {
  expect(withoutRepeats(`${OPENING} ${MORE}\n\n${MORE}\n\n${CLOSING}`, OPENING)).toBe(`${MORE}\n\n${CLOSING}`);
});

test("an addition goes before the closing section, in whole sentences that fit", () => {
  const text = `${OPENING}\n\n## What to do\n\n${CLOSING}\n\nYours, Ada`;
  const added = `${OPENING}\n\n${MORE}\n\n## What to do\n\n${CLOSING}\n\nYours, Ada`;

  expect(withAddition(text, `${MORE} Then the reply was cut`, { min: 50 })).toBe(added);
  expect(withAddition(text, `${MORE} This sentence would pass the upper bound.`, { max: 55 })).toBe(added);
  expect(withAddition(text, `...as if in mid-sentence. ${MORE}`, { min: 50 })).toBe(added);
  expect(withAddition(text, `... and so on. ${MORE}`, { min: 50 })).toBe(added);
  expect(withAddition(text, MORE, { max: 45 })).toBe(text);
});

test("an addition does not come between a bare heading and its paragraph", () => {
  const ending = `In conclusion\n\n${CLOSING}`;

  expect(withAddition(`${OPENING}\n\n${ending}`, MORE, { min: 50 })).toBe(`${OPENING}\n\n${MORE}\n\n${ending}`);
});
