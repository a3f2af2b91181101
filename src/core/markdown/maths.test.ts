import fc from "fast-check";
import { visit } from "unist-util-visit";
import { expect, test } from "vitest";
import { parseMarkdown } from "./parse.ts";
import { proseOf } from "./spans.ts";

function mathsIn(markdown) {
  const found = [];
  visit(parseMarkdown(markdown), "maths", (node) => void found.push(node));
  return found;
}
const texIn = (markdown) => mathsIn(markdown).map(({ tex }) => tex);
const raw = String.raw;

test.each([
  [raw`The mean is \(\bar{x}\), and the cost is $c = a*b + d*e$.`, [raw`\bar{x}`, "c = a*b + d*e"]],
  ["The $n$th term takes $O(n log n)$, for $5$ or $f'(x)$.", ["n", "O(n log n)", "5", "f'(x)"]],
  ["It costs $5, where *$x_1$* is **$a<b$**.", ["x_1", "a<b"]],
  [raw`$p = \$5$ and $\text{net cost} > 0$`, [raw`p = \$5`, raw`\text{net cost} > 0`]],
  ["价格为$5，其中$x^2$为面积。", ["x^2"]],
  [raw`| a | b |${"\n"}|-|-|${"\n"}| $P(A|B)$ | $\|x\|$ |`, ["P(A|B)", "|x|"]],
  ["# $x$\n\n- [$y$](https://e.org)[^1]\n\n[^1]: $z$", ["x", "y", "z"]],
  ["> $$\n> a\n> - b\n> $$", ["a\n- b"]],
  ["1. Then\n   $$\n   a  \n   2. b\n   $$\r\n", ["a  \n2. b"]],
])("%j holds mathematics", (markdown, expected) => {
  expect(texIn(markdown)).toEqual(expected);
});

test.each([
  "$5 and $40",
  "$5-$10, or $5–$10, or $5/$6",
  "US$3 and A$4, or 3 US$",
  "From $5 to 6$ a day, or $5-10$",
  "Price ($) and cost ($)",
  "Cheap ($$) or dear ($$$), and $$ or $$",
  "Set $HOME/$USER, $PATH:$HOME, $A$B and $BUILD_ID$",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a shell's variables
  "${a}${b} and $(date)$(id)",
  "In $k, or $/kg and €/$",
  "价格为$5，成本为$。",
  "An open $$ x^2",
])("%j is text", (markdown) => {
  expect(texIn(markdown)).toEqual([]);
  expect(proseOf(parseMarkdown(markdown))).toBe(markdown);
});

test("escapes, code, addresses, front matter and cells of prices are left alone", () => {
  const markdown =
    "---\nnote: $a_b$\n---\n\\$x$ \\[1\\] `$a*b$` [a](https://e.org/$x$)\n\n~~~\n$$a_b$$\n~~~\n\n|a|b|\n|-|-|\n|$5|6$|";
  const [matter, paragraph, code, table] = parseMarkdown(markdown).children;

  expect(texIn(markdown)).toEqual([]);
  expect([matter.value, code.value, paragraph.children.at(-1).url]).toEqual([
    "note: $a_b$",
    "$$a_b$$",
    "https://e.org/$x$",
  ]);
  expect(proseOf([paragraph, table.children[1]])).toBe("$x$ [1] $a*b$ a$5\n6$");
});

test("an equation on lines of its own gets a paragraph, and every part knows its line", () => {
  const { children } = parseMarkdown("So:\n$$\na\n$$\nand $$b$$ here\n\\[ c=1 \\]\n\n```math\nd\n```");

  expect(
    children.map((block) => [block.position.start.line, block.children.map((one) => one.display ?? one.value)]),
  ).toEqual([
    [1, ["So:"]],
    [2, [true]],
    [5, ["and ", false, " here"]],
    [6, [true]],
    [8, [true]],
  ]);
});

test("in any text, an equation's place holds it as it was written, and no stand-in is left", () => {
  const piece = fc.constantFrom(..."$ $ $$ \\( \\) x ^2 * _ ` | [ ] < 5 \\".split(" "), " ", "\n\n", "$a_1$");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
      const text = pieces.join("");
      expect(JSON.stringify(parseMarkdown(text))).not.toMatch(/[\ufdd0-\ufdef]/);
      for (const { value, position } of mathsIn(text))
        expect(text.slice(position.start.offset, position.end.offset)).toBe(value);
    }),
    { seed: 5, numRuns: 400 },
  );
});
