import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { carryEdits } from "../src/formats/carry-edits.ts";
import { exportDocument } from "../src/formats/export/index.ts";
import { glyphWarnings } from "../src/formats/missing-glyphs.ts";
import { pdfPageTexts } from "../src/formats/pdf/page-texts.ts";
import { renderPdfPages } from "../src/formats/pdf/render.ts";
import { fontsFrom } from "../src/formats/pptx/fonts.ts";
import { convertToPptx } from "../src/kinds/deck/convert.ts";
import { checkExports } from "../src/kinds/document/checks/exports.ts";
import { probeFonts } from "../src/studio/settings/probe-fonts.ts";
import { contextWith } from "./support/contexts.ts";
import { build, edited, saved, withCover } from "./support/decks.ts";
import { schemaErrorsOf } from "./support/files.ts";
import { installed } from "./support/installed.ts";

const partOf = (bytes, name) => strFromU8(unzipSync(bytes)[name]);
const countOf = (text, pattern) => text.split(pattern).length - 1;

async function exported(format, markdown, files = {}) {
  if (format === "pptx") return build(markdown, { files });
  const { workspace, host } = await contextWith({ "report.md": markdown, ...files });
  return exportDocument(format, { folder: workspace, path: "report.md", browser: host.browser });
}

describe("a wide table", () => {
  const figuresOf = (row, count) => Array.from({ length: count }, (_, at) => `${row + 1}1,234,${100 + at}`);
  const tableOf = (columns, rows = 2) =>
    [
      ["Region", ...Array(columns).fill("September 2025")],
      Array(columns + 1).fill("---"),
      ...Array.from({ length: rows }, (_, row) => ["Northumberland", ...figuresOf(row, columns)]),
    ]
      .map((cells) => `| ${cells.join(" | ")} |`)
      .join("\n");
  const PROSE = "The quay sold more than the hill. ".repeat(20);
  const reportOf = (columns) => `# Sales\n\n${PROSE}\n\n## By month\n\n${tableOf(columns)}\n\n## Outlook\n\n${PROSE}`;

  test.each([
    [3, ["portrait"], 1],
    [10, ["portrait", "landscape", "portrait"], 1],
  ])("of %i columns of figures is set in Word on pages that are %j", async (columns, pages, tables) => {
    const body = partOf((await exported("docx", reportOf(columns))).bytes, "word/document.xml");

    expect(body.match(/(?<=w:orient=")\w+/g)).toEqual(pages);
    expect(countOf(body, "<w:tbl>")).toBe(tables);
  });

  test("that fits no page becomes several in Word, each with the first column, and none in tiny type", async () => {
    const { bytes } = await exported("docx", `${reportOf(40).replace("Region", "Region[^1]")}\n\n[^1]: As in 2020.`);
    const [before, sideways] = partOf(bytes, "word/document.xml").split("<w:sectPr");

    expect(before).not.toContain("By month");
    expect(countOf(sideways, "<w:tbl>")).toBeGreaterThan(2);
    expect(countOf(sideways, ">Northumberland<")).toBe(2 * countOf(sideways, "<w:tbl>"));
    expect(Math.min(...(sideways.match(/(?<=<w:sz w:val=")\d+/g) ?? []))).toBeGreaterThanOrEqual(16);
    expect(await schemaErrorsOf("report.docx", bytes)).toEqual([]);
  });

  test("that was split names a figure that is changed in Word, and puts it into no wrong cell", async () => {
    const source = reportOf(40);
    const { bytes: built } = await exported("docx", source);
    const changed = edited(built, { "word/document.xml": (xml) => xml.replace("21,234,138", "7") });

    expect(await carryEdits({ path: "report.docx", built, edited: changed, source })).toEqual({
      source,
      left: ["“21,234,138” became “7”"],
    });
  });

  test("goes on over slides by its columns, or says that it does not fit where no slide may be added", async () => {
    const markdown = withCover(`## Sales\n\n${tableOf(24, 9)}`);
    const [free, fixed] = [await build(markdown), await build(markdown, { mostSlides: 2 })];

    expect(free.problems).toEqual([]);
    expect(free.titles.slice(1, 3)).toEqual(["Sales", "Sales (continued)"]);
    expect(countOf(partOf(free.bytes, "ppt/slides/slide3.xml"), ">Northumberland<")).toBe(9);
    expect(fixed.problems).toMatchObject([{ problem: expect.stringContaining("does not fit") }]);
  });

  test.runIf(installed.office && installed.browser).each(["docx", "pptx", "pdf"])(
    "is drawn from %s with every word and number whole",
    async (format) => {
      const widths = [6, 13, 30];
      const markdown = withCover(widths.map((columns) => `## Sales\n\n${tableOf(columns)}`).join("\n\n"));
      const { bytes } = await exported(format, markdown);
      const { host, signal } = await contextWith();
      const pdf = format === "pdf" ? bytes : await host.office.toPdf(saved(bytes, `sales.${format}`), signal);
      const words = (await pdfPageTexts(pdf)).join(" ").split(/[\s|]+/);

      expect(words.filter((word) => word.includes(",")).sort()).toEqual(
        widths.flatMap((columns) => [...figuresOf(0, columns), ...figuresOf(1, columns)]).sort(),
      );
      expect(words.filter((word) => word === "September")).toHaveLength(6 + 13 + 30);
      expect(new Set(words.filter((word) => word.startsWith("North")))).toEqual(new Set(["Northumberland"]));
    },
  );
});

describe("a photo", () => {
  const ORIENTATIONS = [1, 2, 3, 4, 5, 6, 7, 8];
  /** For each EXIF orientation, the corner of the stored pixels that is seen at the top left. */
  const CORNERS = "northwest northeast southeast southwest northwest southwest southeast northeast".split(" ");

  /** Seen upright, it is 120 wide, 240 high and blue, with a red square at the top left. */
  function photoOf(orientation, format = "jpeg") {
    const [width, height] = orientation > 4 ? [240, 120] : [120, 240];
    const square = { create: { width: 60, height: 60, channels: 3, background: "red" } };
    return sharp({ create: { width, height, channels: 3, background: "blue" } })
      .composite([{ input: square, gravity: CORNERS[orientation - 1] }])
      .withMetadata({ orientation })
      .toFormat(format)
      .toBuffer();
  }

  /** Where the red and the blue pixels lie, whatever a tag says. */
  async function lookAt(bytes) {
    const { data, info } = await sharp(bytes).removeAlpha().raw().toBuffer({ resolveWithObject: true });
    const boxOf = (channel) => {
      const places = Array.from({ length: data.length / 3 }, (_, at) => at).filter(
        (at) => data[at * 3 + channel] > 220 && data[at * 3 + 1] < 40,
      );
      const across = places.map((at) => at % info.width).sort((a, b) => a - b);
      const [top, bottom] = [places[0], places.at(-1)].map((at) => Math.floor(at / info.width));
      return { left: across[0], top, tallness: (bottom - top) / (across.at(-1) - across[0]) };
    };
    const [red, blue] = [boxOf(0), boxOf(2)];
    const isTopLeft = Math.abs(red.left - blue.left) < 4 && Math.abs(red.top - blue.top) < 4;
    return { isTopLeft, tallness: Math.round(blue.tallness) };
  }

  const MARKDOWN = withCover("## The shed\n\n![A shed](photo.jpg)");
  const UPRIGHT = { isTopLeft: true, tallness: 2 };

  test.each(["docx", "pptx"])("stands upright in %s, in a frame of its shape, however it was held", async (format) => {
    for (const photo of [...ORIENTATIONS.map((each) => photoOf(each)), photoOf(6, "png")]) {
      const { bytes } = await exported(format, MARKDOWN, { "photo.jpg": await photo });
      const [, stored] = Object.entries(unzipSync(bytes)).find(([name]) => name.includes("/media/"));
      const xml = partOf(bytes, format === "docx" ? "word/document.xml" : "ppt/slides/slide2.xml");
      const [, width, height] = /<(?:p|pic):pic\b.*?<a:ext cx="(\d+)" cy="(\d+)"/s.exec(xml);

      expect(await lookAt(stored)).toEqual(UPRIGHT);
      expect((await sharp(stored).metadata()).orientation ?? 1).toBe(1);
      expect(height / width).toBeCloseTo(2, 1);
    }
  });

  test.runIf(installed.browser)("stands upright in a PDF, however it was held", async () => {
    const photos = await Promise.all(ORIENTATIONS.map(async (each) => [`${each}.jpg`, await photoOf(each)]));
    // A page of its own for each.
    const markdown = photos.map(([name]) => `![](${name})\n\n${"More.\n\n".repeat(36)}`).join("");
    const { bytes } = await exported("pdf", markdown, Object.fromEntries(photos));
    const seen = await Promise.all((await renderPdfPages(bytes, { width: 300 })).map(({ png }) => lookAt(png)));

    expect(seen.filter(({ tallness }) => tallness > 0)).toEqual(Array(8).fill(UPRIGHT));
  });

  test("that needs no turning keeps its bytes", async () => {
    const photo = await photoOf(1);
    const { bytes } = await exported("docx", MARKDOWN, { "photo.jpg": photo });

    expect(Object.values(unzipSync(bytes))).toContainEqual(new Uint8Array(photo));
  });
});

describe("a character that no font can draw", () => {
  const fontsWith = (...characters) => fontsFrom([{ families: ["some"], characters }]);
  const LATIN = [0x20, 0x24f];
  /** Unicode keeps it for an emoji to come, so no machine has a font for it. */
  const MARKDOWN = withCover("## Checks\n\nThe quay passed \u{1FC00}");
  const WARNING = /U\+1FC00.*fonts-noto-color-emoji/s;

  test("is named once, with the font that has it, and what is never drawn is not", async () => {
    const text = "Quay ✅\u200d\ufe0f\tHill ❌ ✅ 東";

    expect(glyphWarnings(text, await fontsWith(LATIN), "the PDF has")).toEqual([
      "No installed font can draw ✅ (U+2705), ❌ (U+274C) and 東 (U+6771), so the PDF has empty boxes instead. Install Noto Color Emoji and Noto CJK (apt install fonts-noto-color-emoji fonts-noto-cjk), or use words.",
    ]);
    expect(glyphWarnings(text, await fontsWith(LATIN, [0x2700, 0x9fff]), "the PDF has")).toEqual([]);
  });

  test.runIf(installed.browser)("gives a warning with a PDF and with slides, and none with a Word file", async () => {
    expect((await exported("pdf", MARKDOWN)).notes).toEqual([expect.stringMatching(WARNING)]);
    expect((await convertToPptx(saved(MARKDOWN, "deck.md"), {})).notes).toEqual([expect.stringMatching(WARNING)]);
    expect((await exported("docx", MARKDOWN)).notes).toEqual([]);
  });

  test("is a warning among the checks of a document that is exported as a PDF", async () => {
    const checked = async (markdown) => {
      const context = await contextWith({ "post.md": markdown }, { contract: { path: "post.md", exports: ["pdf"] } });
      return (await checkExports(context, markdown)).find(({ id }) => id === "document.glyphs");
    };

    const { state, required, findings } = await checked(MARKDOWN);

    expect([state, required, findings[0].at.line]).toEqual(["failed", false, 8]);
    expect(findings[0].problem + findings[0].fix).toMatch(WARNING);
    expect((await checked("All passed.")).state).toBe("passed");
  });

  test("is foreseen by the doctor", async () => {
    expect(probeFonts(await fontsWith(LATIN, [0x3000, 0xd7af]))).toMatchObject({
      available: false,
      problem: expect.stringContaining("can draw Hebrew, Arabic, mathematics or emoji"),
      fix: expect.stringContaining("fonts-dejavu-core fonts-dejavu-extra fonts-noto-color-emoji"),
    });
    expect(probeFonts(await fontsWith([0x20, 0x1d7ff])).available).toBe(true);
  });
});
