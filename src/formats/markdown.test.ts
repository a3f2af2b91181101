import fc from "fast-check";
import { expect, test } from "vitest";
import { frontMatterOf, markdownLength, parseMarkdown, proseOf } from "./markdown.ts";

test("only what a reader reads as the text counts towards its length", () => {
  const markdown = `---
title: Not counted at all
---
# One two

Th**ree** [four](https://example.org/a-long-address)[^1] ![no alt text](a.png) \`five\` <!-- no comments -->

| six | seven |
|---|---|
| eight | 9 |

\`\`\`js
const nothing = "here";
\`\`\`

[^1]: No footnotes either.
`;
  expect(markdownLength(markdown)).toEqual({ count: 9, unit: "words" });
});

test("bold that ends in Chinese punctuation is bold, and a tilde makes a range", () => {
  expect(proseOf(parseMarkdown("**结论：**需要3~5天，或7~9天"))).toBe("结论：需要3~5天，或7~9天");
});

test.each(["title: a: b", "- a list", "title: *nowhere"])("front matter such as %j is reported, not thrown", (yaml) => {
  expect(frontMatterOf(parseMarkdown(`---\n${yaml}\n---\n`))).toEqual({ values: {}, fault: expect.any(String) });
});

test("a file saved on Windows or a Mac parses as the clean one does", () => {
  const pieces = [
    "---\ntitle: Café\n---\n",
    "# Été",
    "\n",
    "\n\n",
    "- item",
    "| a | b |\n|-|-|",
    "[^1]",
    "**",
    "字",
    " ",
  ];
  const markdown = fc.array(fc.constantFrom(...pieces)).map((chosen) => chosen.join(""));
  fc.assert(
    fc.property(markdown, (clean) => {
      expect(parseMarkdown(`\uFEFF${clean.replaceAll("\n", "\r\n").normalize("NFD")}`)).toEqual(parseMarkdown(clean));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a heading is one also when its space was typed as a no-break or a Chinese one", () => {
  expect(parseMarkdown("#\u00a0One\n##\u3000二").children.map(({ type }) => type)).toEqual(["heading", "heading"]);
});
