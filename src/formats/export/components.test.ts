import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { letterhead } from "../../../test/support/brands.ts";
import { contextWith } from "../../../test/support/contexts.ts";
import { schemaErrorsOf } from "../../../test/support/files.ts";
import { installed } from "../../../test/support/installed.ts";
import { gallerySlides } from "../../core/components/guide.ts";
import { COMPONENTS } from "../../core/components/list.ts";
import { docxToMarkdown } from "../docx/read.ts";
import { pdfPageTexts } from "../pdf/page-texts.ts";
import { exportDocument } from "./index.ts";

const steps = (settings, ...items) =>
  `\`\`\`process\n${settings}\n${items.map((item) => `- ${item}\n`).join("")}\`\`\`\n\n`;
const NOTES = `[^a]: [sales.csv](attachment:sales.csv#E2)
[^b]: [review.pdf](attachment:review.pdf#page=2)
[^c]: [sales.csv](attachment:sales.csv#E4)
[^r]: Counted by hand.
`;
const CITED = steps(
  "title: North goes first\nhighlight: North's",
  "**North's** It sold 6,984[^a] & <more>",
  "**South** It sold 4,790[^r], says [a trade body](https://example.org/news)",
  "**East** It sold ~~3,000~~ 3,950[^c] for $x^2$",
);
const EVERYTHING = `# The café\n\n${gallerySlides()}\n## Cited\n\n${CITED}${NOTES}`;
const SOURCES = [{ address: "https://example.org/news", aliases: [], title: "Trade news" }];

async function exported(format, markdown, stationery) {
  const { workspace, host } = await contextWith({ "report.md": markdown });
  const { browser, office } = host;
  return exportDocument(format, {
    folder: workspace,
    path: "report.md",
    sources: SOURCES,
    browser,
    office,
    stationery,
  });
}

const bodyOf = ({ bytes }) => strFromU8(unzipSync(bytes)["word/document.xml"]);
const wordsOf = async (markdown) => docxToMarkdown("report.docx", (await exported("docx", markdown)).bytes);

describe("in Word", () => {
  test("every component is one valid group of shapes with alt text, and the same each time", async () => {
    const made = await exported("docx", EVERYTHING, { accents: ["#A4262C"] });
    const body = bodyOf(made);

    expect(made.notes).toEqual([]);
    expect(await schemaErrorsOf("report.docx", made.bytes)).toEqual([]);
    expect(body.match(/<wpg:wgp>/g)).toHaveLength(COMPONENTS.length + 1);
    expect(body).toMatch(/name="Process" descr="North’s;[^"]*It sold 6,984 &amp; &lt;more&gt;; South/);
    expect(body).toContain('<a:srgbClr val="A4262C"');
    expect((await exported("docx", EVERYTHING, { accents: ["#A4262C"] })).bytes).toEqual(made.bytes);
  });

  test("the shapes of a narrow diagram span their group, so that no program stretches them", async () => {
    const body = bodyOf(await exported("docx", "```diagram\nClient -->|asks| Server\n```\n"));
    const [, extent] = /<a:chExt ([^/]*)\/>/.exec(body);

    expect(body.slice(body.indexOf("<wps:wsp>"))).toContain(`<a:off x="0" y="0"/><a:ext ${extent}/>`);
  });

  test("its notes are placed in a line below, in the order of their numbers, and its shapes refer to them", async () => {
    const body = bodyOf(await exported("docx", CITED + NOTES));
    const [shapes, below] = body.split("</wpg:wgp>");

    expect(shapes).not.toContain("<w:footnoteReference");
    expect(shapes.match(/(?<=NOTEREF _RefNote)\d/g)).toEqual(["1", "4", "3", "2"]);
    expect(below.match(/(?<=<w:footnoteReference w:id=")\d/g)).toEqual(["1", "2", "3", "4"]);
    expect(await wordsOf(CITED + NOTES)).toMatch(/Source: sales\.csv\[\^1\]\[\^2\]; Trade news\[\^3\]\. Notes\[\^4\]/);
  });

  test("a single source is named below it, in the document's language, and needs no marks", async () => {
    const cited = steps("", "**A** 6,984[^a]", "**B** 3,950[^c]", "**C** None");
    const named = steps("source: https://example.org/news", "A", "B", "C");
    const worded = steps("source: Unsere Umfrage", "A", "B", "C");
    const words = await wordsOf(`---\nlang: de\n---\n${cited}${named}${worded}${NOTES}`);

    expect(words.match(/^Quelle: .*/gm)).toEqual([
      expect.stringContaining("sales.csv"),
      expect.stringContaining("Trade news, "),
      "Quelle: Unsere Umfrage",
    ]);
    expect(words).not.toContain("[^");
  });

  test("a mark stays with the box that it is on, and an item that is only a link keeps its words", async () => {
    const flow = "```diagram\n- Desk -> Bench[^r]: Daily\n```\n\n";
    const words = await wordsOf(flow + steps("", "[Apply](https://example.org/news)", "B", "C") + NOTES);

    expect(words).toMatch(/Bench\W*\[\^1\]/);
    expect(words).toMatch(/^\W*Apply\W*\]\(https:..example.org.news\)\W*\[\^2\]$/m);
  });

  test("its title is numbered with the other figures", async () => {
    const chart = "```chart\ntitle: Sales\n| A | B |\n|---|---|\n| x | 5 |\n| y | 7 |\n```\n\n";
    const words = await wordsOf(chart + steps("title: Our *own* steps", "A", "B", "C") + steps("", "D", "E", "F"));
    expect(words.replaceAll("*", "").match(/Figure \d.*/g)).toEqual(["Figure 1: Sales", "Figure 2: Our own steps"]);
  });

  test("it runs from the right in a text that does", async () => {
    const leftOfFirst = async (lang) => {
      const body = bodyOf(await exported("docx", `---\nlang: ${lang}\n---\n${steps("", "א", "ב", "ג")}`));
      return Number(/name="Shape".*?<a:xfrm[^>]*><a:off x="(\d+)"/.exec(body)[1]);
    };
    expect([await leftOfFirst("en"), await leftOfFirst("he")]).toEqual([0, expect.toSatisfy((x) => x > 3_000_000)]);
  });

  test("one that cannot be drawn is set as its list, with the reason, and plain text stays code", async () => {
    const made = await exported(
      "docx",
      `# Plan\n\n${steps("", "**Alone** 12 days")}\`\`\`tree\nsite/\n- src/\n- README.md\n\`\`\``,
    );

    expect(made.notes).toEqual([expect.stringMatching(/^Line 3: The process block has 1 step.* set as plain text/)]);
    expect(await docxToMarkdown("report.docx", made.bytes)).toMatch(/[-*] \*\*Alone\*\* 12 days.*- README\.md/s);
    expect(bodyOf(made).match(/w:val="Code"/g)).toHaveLength(3);
  });
});

describe("in a PDF", () => {
  const textOf = async ({ bytes }) => (await pdfPageTexts(bytes)).join(" ").replace(/\s+/g, " ");

  test.runIf(installed.browser)("every component is real text, also in a list or a note", async () => {
    const inner = steps("", "Inner", "Middle", "Outer").trimEnd().replace(/^/gm, "    ");
    const made = await exported("pdf", `${EVERYTHING}\n1.  Then[^n]\n\n${inner}\n\n[^n]: So\n\n${inner}\n`);

    expect(made.notes).toEqual([]);
    expect(await textOf(made)).toMatch(/North goes first North’s .*6,984.*South .*4,790.*East .*Source: sales\.csv/);
  });

  test.runIf(installed.office)("on a letterhead too", async () => {
    const made = await exported("pdf", EVERYTHING, { template: { name: "house.docx", bytes: await letterhead() } });
    expect(await textOf(made)).toMatch(/Quayside House.*It sold 6,984/);
  });
});

test("a workbook keeps a component's table, with its title and its source", async () => {
  const table = "| | Today | Next |\n|---|---|---|\n| Benches | 8 | 12 |\n| Days | 1 | 2 |";
  const block = `\`\`\`from-to\ntitle: We grow\nsource: attachment:plan.csv\n\n${table}\n\`\`\``;
  const [{ data }] = await readWorkbook(Buffer.from((await exported("xlsx", block)).bytes));

  expect(data.slice(1, 3)).toEqual([
    ["Benches", 8, 12],
    ["Days", 1, 2],
  ]);
  expect(data.slice(3).flat().filter(Boolean)).toEqual(["We grow", "Source: plan.csv"]);
});
