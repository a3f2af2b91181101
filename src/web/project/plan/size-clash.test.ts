import { expect, test } from "vitest";
import { sizeClash } from "./size-clash.ts";

const short = { min: 300, max: 400, unit: "words" };
const planned = { min: 1080, max: 1320, unit: "words" };

test.each([
  ["Write about 1200 words.", "about 1200 words", "Write 300 to 400 words."],
  ["Draft a 1,200-word post.", "1,200-word", "Draft a 300 to 400-word post."],
  ["Aim for between 1100 and 1300 words.", "between 1100 and 1300 words", "Aim for 300 to 400 words."],
  ["At least 1000 words; open with 50 words.", "At least 1000 words", "300 to 400 words; open with 50 words."],
])("the length in %j is pointed out, and can follow the contract", (instruction, said, mended) => {
  expect(sizeClash(instruction, short, planned)).toEqual({ said, mended });
});

test.each(["Write 350 words.", "Use at most 1200 words.", "Give three tips of 100 words each.", "Make 12 slides."])(
  "%j is let be",
  (instruction) => {
    expect(sizeClash(instruction, short)).toBeNull();
  },
);
