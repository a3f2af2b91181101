import { expect, test } from "vitest";
import { isPlaceholder, isStandIn } from "./placeholders.ts";
import { RULES } from "./rules.ts";

test.for([
  ["LOREM IPSUM", true],
  ["Our story. TODO: ask Jo for dates", true],
  ["[TODO]", true],
  ["Product description goes here.", true],
  ["Lorem Ipsum generator", false],
  ["Todo: 3 tasks", false],
  ["Lines that start with “TODO: fix” are listed.", false],
])("“%s” is placeholder text: %s", ([text, expected]) => {
  expect(isPlaceholder({ text, tag: "p", inItem: false }, "en")).toBe(expected);
});

test("“TODO:” is a word in Spanish, and a note about the page is a placeholder even in a list", () => {
  expect(isPlaceholder({ text: "TODO: a mitad de precio", tag: "h2", inItem: false }, "es-MX")).toBe(false);
  expect(isPlaceholder({ text: "TODO: real copy", tag: "li", inItem: true }, "en")).toBe(true);
});

test.for([
  ["https://via.placeholder.com/300", true],
  ["https://fastly.picsum.photos/id/1/200", true],
  ["https://randomuser.me/api/portraits/women/1.jpg", true],
  ["https://notpicsum.photos/1.jpg", false],
  ["https://example.com/placehold.co/1.png", false],
])("%s is a placeholder service: %s", ([address, expected]) => {
  expect(isStandIn(address)).toBe(expected);
});

test("a refused stand-in is reported as a stand-in, and not also as a broken image", () => {
  const src = "https://placehold.co/600x400";
  const visit = {
    url: "http://site.test/",
    view: { content: { blocks: [], images: [{ src, shown: true, broken: true }] } },
    exchanges: [{ url: src, type: "image", status: 0, failure: "net::ERR_TUNNEL_CONNECTION_FAILED" }],
    refused: [src],
    errors: [],
  };

  const broken = RULES.filter((rule) => rule.faults(visit, { selfContained: true }).length > 0);

  expect(broken.map(({ id }) => id)).toEqual(["page.stand-in-image"]);
});
