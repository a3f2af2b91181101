import { describe, expect, test } from "vitest";
import { readFile } from "../read.ts";

const PROSE = `<p>${"The ferry runs every day, and its riders are many. ".repeat(20)}</p>`;
const read = (html, name = "a.html") => readFile(name, Buffer.from(html));
const textIn = ({ parts }) => parts.map(({ text }) => text).join("\n\n");
const textOf = async (html) => textIn(await read(html));
const fetched = (html) =>
  readFile("page", Buffer.from(`<body><nav><a href="/">Menu</a></nav><article>${PROSE}${html}${PROSE}</article>`), {
    mediaType: "text/html",
    url: "https://example.org/page",
  });

const CASES = {
  "struck text, by tag and by style": [
    '<p><s>40</s>25, <del>41 <b>or</b> 42</del> <strike>43</strike> <span style="TEXT-DECORATION: line-through">44</span></p>',
    "~~40~~25, ~~41 or 42 43 44~~",
  ],
  "an old price that a class strikes": [
    '<style>.shop .was, .x { text-decoration: line-through } #now { text-decoration: none } @media print { p { display: none } }</style><p class="shop"><span class="was">40</span> <span class="was" id="now">25</span></p>',
    "~~40~~ 25",
  ],
  "raised and lowered text": [
    '<p>10<sup>6</sup> of CO<sub>2</sub>, 48<span style="vertical-align:super">2</span> and 7<sup>[3]</sup></p>',
    "10⁶ of CO₂, 48² and 7[³]",
  ],
  "hidden text": [
    '<style>.tab { display: none } .tab.open { display: block }</style><p>A<span hidden>1</span><span style="display:none">2</span><span style="visibility:hidden">3</span></p><p class="tab">4</p><p class="tab open">B</p><dialog>5</dialog>',
    "A\n\nB",
  ],
  "signs and units that styles add": [
    String.raw`<style>.down::before { content: "−" } .eur:before { content: "\20ac" } [data-unit]::after { content: " " attr(data-unit) } p::after { content: "→" } li::before { content: "-" }</style><p><span class="down">5</span>%, <span class="eur">12</span>, <b data-unit="MW">3</b></p><ul><li>7 vans</ul>`,
    "−5%, €12, 3 MW\n\n- 7 vans",
  ],
  "a power that is lifted by its position": ['<p>10<span style="position:relative;top:-.5em">6</span></p>', "10⁶"],
  "numbers side by side": [
    '<style>.f { display: flex } .m { margin-left: 4px }</style><p class="f"><span>10</span><span>20</span></p><p>30<span class="m">40</span>, <b>1</b>00, $<span style="display:inline-block">5</span></p>',
    "10 20\n\n30 40, 100, $5",
  ],
  "numbered lists": [
    '<ol start="7"><li>Fees<ol type="a"><li>late<li value="5">again</ol><li><p>Term</ol><ol reversed type="I"><li>Two<li>One</ol>',
    "7. Fees\n  a. late\n  e. again\n8. Term\nII. Two\nI. One",
  ],
  "terms and details": [
    "<dl><dt>Rent<dd>900<dd>950</dl><details><summary>More</summary>Paid yearly</details>",
    "Rent\n\n- 900\n- 950\n\nMore\n\nPaid yearly",
  ],
  "merged cells, a caption and a foot that is written first": [
    '<table><caption>Sales</caption><tfoot><tr><td colspan="99">Provisional</tfoot><thead><tr><th>Region<th>Shop<th>Sales</thead><tr><td rowspan="0">North<td><font>Quay<td class="date">10<tr><td style="visibility:hidden">Hill<td>20</table>',
    "Sales\n\n| Region | Shop | Sales |\n| North | Quay | 10 |\n| North |  | 20 |\n| Provisional |",
  ],
  "a table inside one that only sets columns": [
    "<table><tr><td>Side<td><h2>Rents</h2><table><tr><td>Hall<td>9<tr><td>Annex<td>4</table></table>",
    "## Rents\n\n| Hall | 9 |\n| Annex | 4 |",
  ],
  "a table of ARIA roles": [
    '<div role="table"><div role="row"><span role="cell">Hall</span><span role="cell">9</span></div></div>',
    "| Hall | 9 |",
  ],
  equations: [
    '<p>Take <span><span><math><mn>2</mn><mfrac><mn>1</mn><mn>4</mn></mfrac><mo>+</mo><msup><mn>10</mn><mn>6</mn></msup><annotation>tex</annotation></math></span><span aria-hidden="true">214</span></span>.</p>',
    "Take 2 1/4+10⁶.",
  ],
  "readings, descriptions and code": [
    '<p><ruby>港<rp>(</rp><rt>みなと</rt><rp>)</rp></ruby> <img alt="The pier" src="a.png"></p><pre>a  1\n  b</pre>',
    "港(みなと) [Picture: The pier]\n\na  1\n  b",
  ],
  "the words of a drawing": [
    '<p><svg><style>a{}</style><g><text>10</text><text>20<tspan x="0">30</tspan></text></g></svg></p>',
    "10 20 30",
  ],
};

describe.each(Object.entries(CASES))("%s", (_, [html, expected]) => {
  test("read as a browser shows them", async () => {
    expect(await textOf(html)).toContain(expected);
  });

  test("read the same in a fetched article", async () => {
    const text = textIn(await fetched(html));

    expect(text).toContain(expected);
    expect(text).not.toContain("Menu");
  });
});

test("a filled form gives its answers, but no password, hint or choice that was not made", async () => {
  const form = `<form><p>Name<input value="A &amp; B"> <input type="password" value="x"><input type="hidden" value="y"><input placeholder="z">
    <p><input type="checkbox" checked>Funded <input type="radio">New
    <p>Risk <select><option>Low<option selected>High</select><p><textarea>One &lt;2\nTwo</textarea></form>`;

  expect(await textOf(form)).toBe("Name A & B\n\n☑ Funded ☐ New\n\nRisk High\n\nOne <2\nTwo");
});

test("digits in elements that an unread style sheet may part are not joined", async () => {
  const price = '<span class="whole">25</span><span class="cents">99</span>';

  expect(await textOf(`<link rel="stylesheet" href="a.css">${price}`)).toBe("25 99");
  expect(await textOf(price)).toBe("2599");
});

test("a query sees neither a struck price nor a row out of place, and sees a table inside a cell", async () => {
  const inner = "<table><tr><th>Size<th>Count<tr><td>S<td>3</table>";
  const { tables } = await read(`<table><tr><th>Item<th>Price<th>Stock<tr><td>Tea<td><s>40</s>25<td>${inner}</table>`);

  expect(tables.map(({ rows }) => rows[0].slice(0, 2))).toEqual([
    ["Tea", 25],
    ["S", 3],
  ]);
});

test("notes name what was left out, and a plain page has none", async () => {
  const { notes } = await read("<p>A<p hidden>B</p><iframe></iframe><canvas></canvas><script>go()</script>");

  expect(notes.join(" ")).toMatch(/scripts were not run.*hides was left out.*Frames.*canvas/);
  expect((await read("<p>A")).notes).toEqual([]);
});

test("an empty script of XHTML does not swallow the page", async () => {
  expect(textIn(await read('<html><head><script src="a.js"/></head><body><p>Tea</p></body></html>', "a.xhtml"))).toBe(
    "Tea",
  );
});

test("thousands of unclosed elements lose no word, and far more are refused", async () => {
  expect((await textOf("<div>word ".repeat(3000))).match(/word/g)).toHaveLength(3000);
  await expect(read("<div>".repeat(20_000))).rejects.toMatchObject({ code: "file-too-large" });
});

test("spans that cover millions of cells are refused", async () => {
  const html = `<table><tr>${'<td colspan="1000" rowspan="0">1'.repeat(9)}${"<tr>".repeat(3000)}</table>`;

  await expect(read(html)).rejects.toMatchObject({ problem: expect.stringContaining("cells; the limit is") });
});

test("words that are white on white, tiny or faded are left out, and their neighbours stay apart", async () => {
  const { parts, notes } = await read(`<style>.w { color: #FFF } .dark { background: #003 }</style>
    <p>25<span class="w">0</span>30 <span style="opacity:0">61</span><p style="font-size:0">62<span style="font-size:1rem">Tea</span>
    <p class="dark"><span class="w">Jam</span><p class="w" style="position:absolute">Pie<p style="visibility:hidden">63<b style="visibility:visible">Bun</b>`);

  expect(parts[0].text).toBe("25 30\n\nTea\n\nJam\n\nPie\n\nBun");
  expect(notes).toEqual(["Text that the page hides was left out."]);
});

test("white words are kept where an unread style sheet may colour what is behind them", async () => {
  expect(await textOf('<link rel="stylesheet" href="a.css"><p style="color:white">Tea')).toBe("Tea");
});

test("a note says that numbers which styles count were not read", async () => {
  const { notes } = await read('<style>h2::before { content: counter(clause) ". " }</style><h2>Fees</h2>');

  expect(notes).toEqual([expect.stringContaining("Numbers that its styles count")]);
});
