import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { describe, expect, test } from "vitest";
import { chartOfBlock } from "./chart.ts";
import { parseMarkdown } from "./parse.ts";
import { Pieces } from "./pieces.ts";
import { proseOf, spansOf } from "./spans.ts";

const prose = (markdown) => proseOf(parseMarkdown(markdown));
const bare = (node) => JSON.parse(JSON.stringify(node, (key, value) => (key === "position" ? undefined : value)));
const rowsOf = ({ children }) => children.map((row) => row.children.map((cell) => proseOf(cell)));

describe("HTML in a line", () => {
  test.each([
    ["10<sup>6</sup>, 10<SUP>-3</SUP>, 2<sup>n</sup> and H<sub>2</sub>O", "10⁶, 10⁻³, 2^n and H₂O"],
    ["<del>40</del>25 <s>a</s> <strike>b</strike> ~~40~~25", "~~40~~25 ~~a~~ ~~b~~ ~~40~~25"],
    ['<span style="text-decoration: line-through">40</span>25', "~~40~~25"],
    ["价格为~~四十元，~~二十五元。", "价格为~~四十元，~~二十五元。"],
    ["1<br>200<br/>3", "1\n200\n3"],
    ["R&amp;D &lt;b&gt; 10&sup3;<!-- 99 -->", "R&D <b> 10³"],
    ["<div>10<sup>6</sup> &amp; **more**</div>", "10⁶ & more"],
    ["<!-- a -->Still here", "Still here"],
    ['<input type="checkbox" checked> Done', "☑ Done"],
  ])("%s reads as %j", (markdown, expected) => {
    expect(prose(markdown)).toBe(expected);
  });

  test("marks nest, whether they are written as tags or as signs", () => {
    const spans = spansOf([parseMarkdown("<b>a *b<sup><u>2</u></sup>*</b><kbd>K</kbd><mark>m</mark>为~~四，~~二")]);
    expect(spans).toMatchObject([
      { text: "a ", bold: true },
      { text: "b", bold: true, italic: true },
      { text: "2", bold: true, italic: true, raised: true, underlined: true },
      { text: "K", code: true },
      { text: "m", highlighted: true },
      { text: "为" },
      { text: "四，", struck: true },
      { text: "二" },
    ]);
  });

  test.each([
    "Use List<String> or Map<K, V> or List<B> here.",
    "Keep load<limit and size>0.",
    "If a<b and c>d, or a<i>b.",
    "<name>",
    "Dear <name>, use the <table> element or </div>.",
    "An unclosed 10<sup>6 stays.",
    "It makes 2*3*4.",
  ])("%j stays as it was written", (markdown) => {
    expect(bare(parseMarkdown(markdown).children)).toEqual([
      { type: "paragraph", children: [{ type: "text", value: markdown }] },
    ]);
  });

  test("prices and escaped brackets are not taken for mathematics", () => {
    expect(prose(String.raw`From $5 to *about* $6, **$7** or US$, see \[1\].`)).toBe(
      "From $5 to about $6, $7 or US$, see [1].",
    );
  });

  test("any number of open tags is read", () => {
    expect(prose(`x${"<b>".repeat(3000)}y${"</b>".repeat(3000)}`)).toContain("y");
  });

  test("a chart's labels take marks, and a marked value is refused rather than joined", () => {
    const chart = (value) => chartOfBlock(`title: m<sup>2</sup>\n| a | CO<sub>2</sub> |\n| List<T> | ${value} |`);
    expect(chart("5")).toMatchObject({ title: "m²", categories: ["List<T>"], series: [{ name: "CO₂", values: [5] }] });
    for (const value of ["10<sup>6</sup>", "~~40~~25"]) expect(() => chart(value)).toThrow("where a number belongs");
  });
});

describe("HTML as blocks", () => {
  test("a table keeps each cell in its column, over blank lines and without closing tags", () => {
    const [caption, table] = parseMarkdown(
      "<table>\n<caption>Prices</caption>\n<tr><th>Shop<th colspan=2>Price\n\n<tr><td rowspan='2'>Quay</td><td>1</td><td>2</td></tr>\n<tr><td>3</td><td><ul><li>4<li>5</ul></td></tr>\n</table>",
    ).children;
    expect(proseOf(caption)).toBe("Prices");
    expect(rowsOf(table)).toEqual([
      ["Shop", "Price", ""],
      ["Quay", "1", "2"],
      ["", "3", "4\n5"],
    ]);
  });

  test("lists, headings, code, links and pictures are those of Markdown", () => {
    const html =
      '<h2>Plan</h2>\n<ol start="7">\n  <li>A<ul><li>b</li></ul></li>\n  <li><a href="https://e.org">C</a> <img src="p.png" alt="P"></li>\n</ol>\n\n<pre><code>a &lt; *b*\n  c</code></pre>';
    expect(parseMarkdown(html).children).toMatchObject([
      { type: "heading", depth: 2 },
      {
        type: "list",
        start: 7,
        children: [
          { children: [{ type: "paragraph" }, { type: "list", ordered: false }] },
          { children: [{ children: [{ url: "https://e.org" }, { value: " " }, { url: "p.png", alt: "P" }] }] },
        ],
      },
      { type: "code", value: "a < *b*\n  c" },
    ]);
  });

  test("an element may hold Markdown's blocks, and marks them all", () => {
    expect(prose("<details>\n<summary>More</summary>\n\n- 1\n- 2\n\n</details>\n\n<del>\n\n40\n\n</del>")).toBe(
      "More\n1\n2\n~~40~~",
    );
  });

  test("words in it know their place in the text, also inside a quotation", () => {
    const markdown = "Intro\n\n> <div>\n> Sales were 120\n> </div>";
    const [{ position }] = parseMarkdown(markdown).children[1].children[0].children;
    expect(position.start.line).toBe(4);
    expect(markdown.slice(position.start.offset, position.end.offset)).toContain("Sales were 120");
  });

  test("a row with more cells than its header loses none", () => {
    expect(rowsOf(parseMarkdown("| a |\n|-|\n| 1 | 2 |").children[0])).toEqual([
      ["a", ""],
      ["1", "2"],
    ]);
  });
});

describe("a long text", () => {
  const processor = unified().use(remarkParse).use(remarkGfm);
  const whole = (text) => processor.parse(text);
  const block = fc.constantFrom(
    "Plain *words* and [a link][ref] with a note.[^n]\n\n",
    "# Heading\n",
    "- item [^m]\n- next\n  - inner\n",
    "1. one\n2. two\n3. three\n\n",
    "\n| a | b |\n|-|-:|\n| 1 | 2 |\n| 3 | [x][REF] |\n| 5 | 6 |\n| 7 | 8 |\n| 9 | 0 |\n\n",
    "```\ncode\n\n- no list\n```\n",
    "> quoted\n> on\n\n",
    "\n[ref]: https://e.org\n\n",
    "[^n]: A note\n\n    that goes on.\n\n",
    "\n---\n\n",
    "<!-- a\n\ncomment -->\n",
    "words and **more** words ".repeat(40),
  );

  test("is parsed in pieces to the same tree, with the same places", () => {
    const placed = (node) =>
      JSON.parse(JSON.stringify(node, (key, value) => (key === "column" || key === "spread" ? undefined : value)));
    fc.assert(
      fc.property(fc.array(block, { minLength: 30, maxLength: 60 }), (blocks) => {
        const text = blocks.join("");
        expect(placed(new Pieces(text, 200).parse(whole))).toEqual(placed(whole(text)));
      }),
      { seed: 3, numRuns: 25 },
    );
  });

  test.each([
    ["lists", "Text\n\n- item\n  - inner\n\n"],
    ["one list", "- item\n"],
    ["stars and brackets", "a* *b [c "],
    ["footnotes", "[^n]: A note.\n"],
  ])("of %s never reaches the parser whole", (_, piece) => {
    const lengths = [];
    new Pieces(piece.repeat(600), 500).parse((text) => lengths.push(text.length) && whole(text));
    expect(Math.max(...lengths)).toBeLessThan(2500);
  });

  test("keeps its front matter, and a picture whose data is longer than a piece", () => {
    const url = `data:image/png;base64,${"A".repeat(50_000)}`;
    const [matter, paragraph] = parseMarkdown(`---\ntitle: T\n---\nSee ![a b](${url}) here.`).children;
    expect(matter.type).toBe("yaml");
    expect(paragraph.children[1].url).toBe(url);
  });
});
