import { describe, expect, test } from "vitest";
import { carryEdits } from "../src/formats/carry-edits.ts";
import { readBack } from "../src/formats/check-export.ts";
import { exportDocument } from "../src/formats/export/index.ts";
import { markdownLength, parseMarkdown } from "../src/formats/markdown.ts";
import { inLine } from "../src/formats/maths/in-line.ts";
import { ommlOf } from "../src/formats/maths/omml.ts";
import { openPresentation } from "../src/formats/pptx/presentation.ts";
import { slidesOf } from "../src/formats/pptx/sheet.ts";
import { expectedOf } from "../src/formats/read-back/expected.ts";
import { printedText } from "../src/formats/read-back/printed.ts";
import { convertToPptx } from "../src/kinds/deck/convert.ts";
import { deckKind } from "../src/kinds/deck/index.ts";
import { documentKind } from "../src/kinds/document/index.ts";
import { contextWith, testSettings } from "./support/contexts.ts";
import { build, edited, partsOf, withCover } from "./support/decks.ts";
import { schemaErrorsOf } from "./support/files.ts";
import { installed } from "./support/installed.ts";
import { convertedByLibreOffice } from "./support/libreoffice.ts";

const raw = String.raw;
const OFFICE = ["docx", "pptx"];
const FORMATS = installed.browser ? [...OFFICE, "pdf"] : OFFICE;

async function exported(format, markdown) {
  const { workspace, host } = await contextWith({ "a.md": markdown });
  if (format === "pptx") return convertToPptx(`${workspace.root}/a.md`, {});
  return exportDocument(format, { folder: workspace, path: "a.md", browser: host.browser });
}

const EVERYWHERE = raw`---
title: Spread $\sigma^2$
contents: true
---

## The mean $\bar{x}$

- The $n$th point is $(1, 2)$, for $5 and $40.[^1]
- Not ~~$y = 3$~~ but **$y = 4\,000$**, or $\text{a < b \& c}$

Notes: Say $\sqrt[3]{x_1}$.

## Rules

$$
V = \sum_{t=1}^{T} \frac{C_t}{(1+r)^t} \\ r = 5%
$$

\[ f(x) = \begin{cases} \lim_{n \to 0} \hat{n} & x \ge 0 \\ \boxed{\binom{7}{2}} & \overbrace{|x|}^{k} \end{cases} \]

## Table

| Name | Rule |
|---|---|
| Odds | $P(A|B) - \int_0^1 \sin x\,dx$ |

[^1]: Where $a \ne 0$.
`;

describe("equations", () => {
  test("are Word's own, wherever they stand", async () => {
    const { bytes, notes } = await exported("docx", EVERYWHERE);
    const parts = partsOf(bytes);
    const count = (part, tag) => parts[`word/${part}.xml`].match(new RegExp(`<m:${tag}[ >]`, "g"))?.length;

    expect(notes).toEqual([]);
    expect(await schemaErrorsOf("a.docx", bytes)).toEqual([]);
    // The heading's is in the contents list too.
    expect([count("document", "oMath"), count("document", "oMathPara"), count("footnotes", "oMath")]).toEqual([
      11, 2, 1,
    ]);
    expect(parts["word/document.xml"]).toContain("for $5 and $40.");
    expect(parts["word/document.xml"]).toMatch(/<m:sSup>(?:(?!<m:e>).)*<m:e><m:d>/);
  });

  test.runIf(installed.office)("in Word are ones that LibreOffice can print", async () => {
    const aligned = raw`$$\begin{aligned} a &= (1+r)^t \\ &\le |b| \end{aligned}$$`;
    const { bytes } = await exported("docx", `${aligned}\n\nSo $x^*$ is $= 5$ and $y^+$, with $P(A|B)$.`);
    const [pdf] = await convertedByLibreOffice("a.docx", bytes, "pdf");
    const text = await printedText("a.pdf", pdf);

    expect(await schemaErrorsOf("a.docx", bytes)).toEqual([]);
    expect(text).toContain("≤");
    expect(text).not.toMatch(/[¿∧∨]/);
  });

  test("are PowerPoint's own, with text for other programs", async () => {
    const { bytes, notes } = await exported("pptx", EVERYWHERE);
    const slides = Object.entries(partsOf(bytes)).filter(([name]) => /[sS]lide\d+\.xml$/.test(name));
    const fallbacks = slides.flatMap(([, xml]) => xml.match(/<mc:Fallback>.*?<\/mc:Fallback>/g) ?? []).join("");

    expect(notes).toEqual([]);
    expect(await schemaErrorsOf("a.pptx", bytes)).toEqual([]);
    expect(slides.filter(([, xml]) => xml.includes("<a14:m><m:oMath"))).toHaveLength(5);
    expect(fallbacks).not.toMatch(/<a14:m>|\\[a-z]/);
    expect(fallbacks.match(/name="Equation" descr="[^"]+".*?<a:quadBezTo>/g)).toHaveLength(2);
    if (!installed.office) return;
    const [pdf] = await convertedByLibreOffice("a.pptx", bytes, "pdf");
    expect((await printedText("a.pdf", pdf)).replace(/\s/g, "")).toContain("Thenthpointis(1,2),for$5and$40.");
  });

  test.runIf(installed.browser)("are typeset in a PDF", async () => {
    const { bytes, notes } = await exported("pdf", EVERYWHERE);
    const text = (await printedText("a.pdf", bytes)).replace(/ +/g, " ");

    expect(notes).toEqual([]);
    expect(text).toContain("for $5 and $40.");
    expect(text).toContain("∑");
    expect(text).not.toContain("\\");
  });

  test.each([
    [raw`x = \frac{-b \pm \sqrt{b^2-4ac}}{2a}`, "x = (−b ± √(b2 − 4ac))/(2a)"],
    [raw`\frac{1}{2}mv \ne \frac{a+b}{c}`, "(1/2)mv ≠ (a + b)/c"],
    [raw`\left(\frac{a}{b}\right)^n, \sin x \in \mathbb{R}`, "(a/b)n, sin x ∈ ℝ"],
  ])("%s is shown as the text %s", (tex, expected) => {
    const pieces = inLine(ommlOf({ tex, display: false }).element);
    expect(
      pieces
        .map(({ text }) => text)
        .join("")
        .replace(/\s/g, " "),
    ).toBe(expected);
  });

  test.each(FORMATS)("that cannot be set stay as written in a %s, with a note", async (format) => {
    const { bytes, notes } = await exported(format, "## Rate\n\nIt is $\\nosuch{x}$, or $\\frac{1$.");
    const text = format === "pdf" ? await printedText("a.pdf", bytes) : Object.values(partsOf(bytes)).join("");

    expect(text).toContain("$\\nosuch{x}$");
    expect(notes).toEqual([
      expect.stringMatching(/in line 3 cannot be typeset.*: Unsupported function name: \\nosuch\./),
      expect.stringMatching(/\\frac\{1\$ in line 3 .*expected '\}'/i),
    ]);
  });

  test.each(FORMATS)("that were changed are noticed when a %s is read back", async (format) => {
    const expected = { passages: expectedOf(parseMarkdown("## A\n\nSo $r = \\frac{75}{x^2}$."), format), mayAdd: "" };
    const { bytes } = await exported(format, "## A\n\nSo $r = \\frac{76}{x^2}$.");

    expect((await readBack({ source: "a.md", target: format, bytes, expected })).fault.problem).toMatch(
      /75.*added.*76/,
    );
  });

  test("take the room on a slide that they need once they are typeset", async () => {
    const slidesFor = async (tex) => (await build(`## Rules\n\n${`$$${tex}$$\n\n`.repeat(10)}`)).titles.length;
    expect(await slidesFor("a/b")).toBe(1);
    expect(await slidesFor(raw`\frac{\frac{a}{b}}{c}`)).toBeGreaterThan(1);
  });

  test("are drawn for other programs between the lines around them, and no wider than their box", async () => {
    const long = raw`\frac{1}{2}${" + x".repeat(60)}`;
    const { bytes } = await build(`## Rules\n\nFirst\n\n$$\\frac{a}{b}$$\n\nThen\n\n$$${long}$$`);
    const [, { box: body }, { box: short }, { box: wide }] = slidesOf(openPresentation(bytes, "a.pptx"))[0].shapes;

    expect(short.height).toBeGreaterThan(short.width);
    expect(short.x + short.width / 2).toBeCloseTo(body.x + body.width / 2, 0);
    expect(short.y).toBeGreaterThan(body.y + 20);
    expect(wide.y).toBeGreaterThan(short.y + short.height + 20);
    expect(wide.width).toBeLessThanOrEqual(body.width + 0.1);
  });

  test("count as one word", () => {
    expect(markdownLength("So $a + b = c$ holds.\n\n```math\nx = y + z\n```").count).toBe(4);
  });
});

describe("the checks", () => {
  const failures = (checks) => checks.flatMap(({ id, findings }) => findings.map(({ at }) => [id, at.line]));

  test.each([
    ["$x^2$", []],
    ["$x^$", [["document.maths", 3]]],
  ])("of a document with %s find %j", async (maths, expected) => {
    const files = { "a.md": `# Areas\n\nThe area of a square is ${maths} in all cases.` };
    expect(
      failures(await documentKind.check(await contextWith(files, { contract: { kind: "document", path: "a.md" } }))),
    ).toEqual(expected);
  });

  test.each([
    [EVERYWHERE, []],
    [withCover("## Area\n\n$$a^2$$\n\n## Volume\n\n$$a^3$$\n\n## Length\n\n$$a$$"), []],
    [withCover("## Areas\n\nIt is $x^$."), [["deck.maths", expect.any(Number)]]],
  ])("of a deck find only what cannot be set: %#", async (markdown, expected) => {
    const settings = testSettings({ sofficePath: "/nowhere/soffice" });
    const context = await contextWith(
      { "deck.md": markdown },
      { contract: { kind: "deck", path: "deck.pptx" }, settings },
    );
    await deckKind.skills[0].run({ source: "deck.md", purpose: "final" }, context);
    expect(failures(await deckKind.check({ ...context, files: await context.workspace.snapshot() }))).toEqual(expected);
  });
});

test.each([
  ["docx", "word/document.xml"],
  ["pptx", "ppt/slides/slide1.xml"],
])("in a %s, words beside an equation are carried back, and a change to it is reported", async (format, part) => {
  const source = "## Rate\n\nThe cost is \\(c = \\frac{75}{x}\\) in most towns.\n";
  const { bytes } = await exported(format, source);
  const carry = (was, now) =>
    carryEdits({
      path: `a.${format}`,
      built: bytes,
      source,
      edited: edited(bytes, { [part]: (xml) => xml.replace(was, now) }),
    });

  expect(await carry("most towns", "all towns")).toMatchObject({ source: source.replace("most", "all"), left: [] });
  expect(await carry(">75<", ">80<")).toMatchObject({ source, left: [expect.anything()] });
});
