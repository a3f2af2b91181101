import { expect, test } from "vitest";
import { parse } from "yaml";
import { coverPictureOf, withCoverQuoted } from "./cover.ts";

const coverIn = (yaml) => coverPictureOf(parse(withCoverQuoted(yaml)));

test.each([
  'cover: "![The pier: at dawn](attachment:pier one.JPG)"',
  "cover: ![The pier: at dawn](attachment:pier one.JPG) ",
  "title: A\r\ncover: ![The pier: at dawn](attachment:pier one.JPG)\r\ndate: B",
  'cover: attachment:pier one.JPG\ncover-alt: "The pier: at dawn"',
  'cover:\n  image: attachment:pier one.JPG\n  alt: "The pier: at dawn"',
])("%j names a cover picture", (yaml) => {
  expect(coverIn(yaml)).toEqual({ url: "attachment:pier one.JPG", alt: "The pier: at dawn" });
});

test.each(["title: A", "cover: false", "cover:", "cover: hardback", "cover: [1, 2]"])("%j names none", (yaml) => {
  expect(coverIn(yaml)).toBeUndefined();
});
