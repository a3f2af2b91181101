import { visit } from "unist-util-visit";
import { describe, expect, test } from "vitest";
import { plain } from "../drawing/drawing.ts";
import { componentsIn } from "./component-blocks.ts";
import { contentOf } from "./component-content.ts";
import { withHighlightsFollowing } from "./component-highlight.ts";
import { undrawnNotes } from "./component-or-code.ts";
import { nodesOfWords, wordsOfNodes } from "./component-words.ts";
import { normalizeMarkdown, parseMarkdown } from "./parse.ts";
import { proseOf, spansOf } from "./spans.ts";

const fenced = (text, name = "process") => `\`\`\`${name}\n${text}\n\`\`\`\n`;
const read = (markdown) => contentOf(componentsIn(parseMarkdown(markdown).children)[0], wordsOfNodes);
const said = ({ icon, head, text, entries }) => [icon, plain(head), plain(text), ...entries.map(said)];
const STEPS = fenced(`title: "Repairs in 3 steps"
source: attachment:log 2024.csv
highlight: Mend

- :search: R&amp;D: 14 faults
- :wrench: **Mend** 9 of them[^a]
  - 2 twice
- **:truck: Return** 7 by van`);

describe("a block says the same however it is saved", () => {
  const indented = (lead) => STEPS.replace(/^(?=.|\n)/gm, lead);
  test.each([
    ["as it is", STEPS],
    ["with Windows line ends", `\uFEFF${STEPS.replaceAll("\n", "\r\n")}`],
    ["indented", indented("  ")],
    ["in a list", `1. First\n\n${indented("   ")}`],
    ["in a quotation", indented("> ")],
    ["between tildes, in capitals", STEPS.replaceAll("```", "~~~").replace("process", "Process")],
    ["with spaces at its lines' ends", STEPS.replaceAll("\n", " \n")],
    ["far down a long text", `${"- An item of a long list\n\nSome words.\n\n".repeat(900)}${STEPS}`],
  ])("%s", (_, block) => {
    const markdown = `${block}\n[^a]: Counted.\n`;
    const { settings, highlight, entries } = read(markdown);
    expect([plain(settings.title), highlight]).toEqual(["Repairs in 3 steps", "Mend"]);
    expect(entries.map(said)).toEqual([
      ["search", "R&D", "14 faults"],
      ["wrench", "Mend", "9 of them", [undefined, "2 twice", ""]],
      ["truck", "Return", "7 by van"],
    ]);
    expect(entries[1].text.at(-1)).toMatchObject({ isMark: true, text: "a" });
    const source = normalizeMarkdown(markdown);
    visit(componentsIn(parseMarkdown(markdown).children)[0], "text", ({ value, position: { start, end } }) => {
      expect(source.slice(start.offset, end.offset)).toBe(value.replace("&", "&amp;"));
      expect(start.line).toBe(source.slice(0, start.offset).split("\n").length);
    });
  });
});

test.each([
  ["folders", "project/\n- src/\n  - main.ts\n- README.md"],
  ["folders that are all a list", "- src/\n  - main.ts\n- docs/"],
  ["files", "- app\n  - main.ts\n  - list.test.ts"],
  ["branches", "- root\n├── left\n└── right"],
  ["typed branches", "* root\n|-- left\n`-- right"],
  ["boxes with a legend", "+---+    +---+\n| A |--->| B |\n+---+    +---+\n\n- A: the client\n- B: the server"],
  ["arrows with a legend", "client -> server\n\n- both are ours"],
  ["YAML", "name: build\nsteps:\n  - lint\n  - test"],
  ["no list", "title: One\nA -> B"],
])("plain text under a component's name stays code: %s", (_, text) => {
  expect(parseMarkdown(fenced(text)).children).toMatchObject([{ type: "code", value: text }]);
});

test.each([
  ["tree", "- Fruit\n- Nuts\n- Seeds", "a second item at the top"],
  ["tree", "- Fruit\n  - Pear", "has 2 items"],
  ["diagram", "- web tier\n- app tier", "has no arrow"],
])("a bare list that is no %s stays code, with a note: %j", (name, text, reason) => {
  const tree = parseMarkdown(fenced(text, name));

  expect(tree.children).toMatchObject([{ type: "code", value: text }]);
  expect(undrawnNotes(tree)).toEqual([expect.stringMatching(`^Line 1 is shown as code.*${reason}`)]);
});

test.each([
  ["- R&amp;D - find it\n- May 2024 – Market it", ["R&D", "May 2024"]],
  ["- Find - it\n- Mend it", ["Find - it", "Mend it"]],
  ["- Q1 – Q2 Pilot\n- Q3 – Launch", ["Q1 – Q2 Pilot", "Q3 – Launch"]],
  ["- May – June Pilot\n- July – Launch", ["May – June Pilot", "July – Launch"]],
])("a dash ends a head where every item has one, and none is a span of time: %j", (text, heads) => {
  const markdown = fenced(text);

  expect(read(markdown).entries.map(({ head }) => plain(head))).toEqual(heads);
  visit(parseMarkdown(markdown), "text", ({ value, position: { start, end } }) => {
    expect(markdown.slice(start.offset, end.offset)).toBe(value.replace("&", "&amp;"));
  });
});

test.each([
  ["a sentence", "How we work\n\n- **One** a\n- **Two** b", 'has no place for "How we work"'],
  ["an unknown setting", "subtitle: Ours\n\n- One\n- Two", 'has no place for "subtitle: Ours"'],
  ["a table", "| A | B |\n|---|---|\n| a | b |", "has no place for a table"],
  ["a second title", "title: One\ntitle: Two\n- One", 'has "title:" twice'],
])("%s in a component is refused by name", (_, text, problem) => {
  expect(() => read(fenced(text))).toThrow(problem);
});

test("a comment is no content, a box to tick is, and a footnote may be defined inside", () => {
  const markdown = fenced("<!-- check -->\n\n- [x] One[^a]\n- [ ] Two\n\n[^a]: Counted.");
  expect(read(markdown).entries.map(({ head }) => plain(head))).toEqual(["☑ One", "☐ Two"]);
  expect(parseMarkdown(markdown).children.map(({ type }) => type)).toEqual(["component", "footnoteDefinition"]);
});

test.each([
  ["attachment:log 2024.csv#B2", ["attachment:log 2024.csv#B2"], "Source: "],
  ["https://example.org/a_b", ["https://example.org/a_b"], "Source: "],
  ["[Our log](attachment:log.csv)", ["attachment:log.csv"], "Source: Our log"],
  ["attachment:a.csv, attachment:b.csv", [], "Source: attachment:a.csv, attachment:b.csv"],
  ["iso:9001 audit", [], "Source: iso:9001 audit"],
])("the source %s becomes a line below", (source, addresses, words) => {
  const [, line] = parseMarkdown(fenced(`source: ${source}\n- One`)).children;
  expect(line.children.flatMap(({ url }) => url ?? [])).toEqual(addresses);
  expect(proseOf(line)).toBe(words);
});

test("words keep their marks on their way through a drawing", () => {
  const [line] = parseMarkdown("a ***b*** ~~4~~ 10<sup>6</sup> <u>`c`</u><br>[d](https://example.org)").children;
  const nodes = nodesOfWords(wordsOfNodes([line]));
  expect(spansOf(nodes)).toEqual(spansOf([line]));
  expect(nodes.at(-1)).toMatchObject({ type: "link", url: "https://example.org" });
});

test("a highlight follows its item when that is reworded, and no other", () => {
  const two = STEPS + STEPS;
  const edited = STEPS + STEPS.replace("**Mend**", () => "**Fix $1**");
  expect(withHighlightsFollowing(two, edited).match(/highlight: .*/g)).toEqual([
    "highlight: Mend",
    "highlight: Fix $1",
  ]);
  expect(withHighlightsFollowing(STEPS, STEPS.replace("Return", "Send"))).toBe(STEPS.replace("Return", "Send"));
});
