import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  annotation,
  drawnPdf,
  fill,
  inHiddenLayer,
  lattice,
  lines,
  picture,
  rule,
  table,
  text,
  widthOf,
} from "../../../test/support/pdf.ts";
import { figuresIn } from "../../sources/figures/read.ts";
import { readFile } from "../read.ts";

const read = (pages, options) => readFile("a.pdf", drawnPdf(pages, options));
const textOf = async (page, options) => (await read([page], options)).parts[0].text;

const NORTH = [
  "The north line carried 4,200 riders",
  "a day, and its fares covered most",
  "of the cost of running the trams.",
];
const SOUTH = [
  "The south line lost money, since",
  "only 900 riders a day used it after",
  "the bridge closed for repairs.",
];
const WEST = ["The west line opened in spring and", "has yet to find the riders that its", "planners had hoped for."];

describe("letters", () => {
  test.each([
    ["an exponent", [text(50, 100, "10"), text(61.2, 96, "6", { size: 6 }), text(67.5, 100, "cells")], "10⁶ cells"],
    ["a rise at full size", [text(50, 100, "48"), text(61.2, 100, "2", { state: "4 Ts" })], "48²"],
    ["a lowered digit", [text(50, 100, "H"), text(57.3, 103, "2", { size: 7 }), text(61.2, 100, "O")], "H₂O"],
    ["a note's mark", [text(50, 96, "1", { size: 6 }), text(53.5, 100, "20 shops")], "¹20 shops"],
    ["a rule through a price", [text(50, 100, "4025 euros"), rule(50, 97, 61, 97)], "~~40~~25 euros"],
    ["a strike by a reviewer", [text(50, 100, "40 25"), annotation("StrikeOut", [50, 91, 11, 12], "")], "~~40~~ 25"],
    ["an underline", [text(50, 100, "4025"), rule(50, 101.5, 72, 101.5)], "4025"],
    ["a chart's line behind a label", [rule(20, 97, 400, 97), text(50, 100, "4025")], "4025"],
    [
      "bold that is drawn twice",
      [text(50, 100, "1100 all"), text(50, 200, "x"), text(50.4, 100.3, "1100 all")],
      "1100 all\n\nx",
    ],
    ["spaced-out letters", [text(50, 100, "TOTAL 2025", { state: "4 Tc" })], "TOTAL 2025"],
    ["letters drawn one by one, backwards", [3, 2, 1].map((digit) => text(50 + digit * 5.56, 100, `${digit}`)), "123"],
    [
      "a value written on a blank",
      [text(50, 100, "Amount: ______________"), text(100, 100, "18,500")],
      "Amount: 18,500",
    ],
  ])("%s reads as it looks", async (_, page, expected) => {
    expect(await textOf(page)).toBe(expected);
  });

  test.each([
    ["unpainted", text(50, 200, "margin 61", { state: "3 Tr" })],
    ["white on white", text(50, 200, "margin 61", { state: "1 g" })],
    ["off the page", text(700, 200, "margin 61")],
    ["in a layer that is off", inHiddenLayer(text(50, 200, "margin 61"))],
    ["under a black bar", [text(50, 200, "margin 61"), fill(45, 188, 80, 18)]],
    ["clipped away", `q 0 0 9 9 re W n ${text(50, 200, "margin 61")} Q`],
  ])("text that is %s is marked as hidden", async (_, drawing) => {
    expect(await textOf([text(50, 100, "Seen."), drawing])).toBe("Seen.\n\n[hidden: margin 61]");
  });

  test("white text on a dark band or a picture is seen", async () => {
    const white = { state: "1 g" };
    const page = [
      fill(40, 85, 200, 22),
      text(50, 100, "Band.", white),
      picture(40, 180, 300, 99),
      lines(50, 200, NORTH, white),
    ];

    expect(await textOf(page)).toBe(`Band.\n\n${NORTH.join(" ")}`);
  });

  test("what was recognised in a scan is read, with a note and no model", async () => {
    const { parts, notes, scans } = await read([[picture(0, 0, 595, 842), lines(50, 100, NORTH, { state: "3 Tr" })]]);

    expect([parts[0].text, scans]).toEqual([NORTH.join(" "), []]);
    expect(notes).toEqual([expect.stringContaining("recognised in a scan")]);
  });

  test.each([
    ["an Arabic ligature", ["ل", "لا", "خ"], "خلال"],
    ["a share in Arabic", ["%", "1", "2", " ", "و", "م", "ن"], "نمو 12%"],
    ["a share after a Hebrew prefix", ["1", "2", "%", "-", "ב", " ", "ו", "ל", "ע"], "עלו ב-12%"],
    ["a name among Hebrew", ["ם", "ע", " ", "A", "B", " ", "2", " ", "ל", "ש"], "של AB 2 עם"],
  ])("%s is read in the order of writing", async (_, letters, expected) => {
    const codes = letters.map((_, index) => String.fromCharCode(65 + index)).join("");

    expect(await textOf([text(50, 100, codes, { font: "U" })], { letters })).toBe(expected);
  });

  test("Chinese lines are joined with no space", async () => {
    const page = lines(50, 100, ["ABCDEFABCDEFABCDEF", "ABG"], { font: "U" });

    expect(await textOf(page, { letters: [..."销售额增长了。"] })).toBe(`${"销售额增长了".repeat(3)}销售。`);
  });
});

describe("the order of reading", () => {
  test("columns are read one after the other, between what runs across them, however they were drawn", async () => {
    const [title, end] = [
      "How the three tram lines did in their first year",
      "All three will be reviewed by the council when it next meets in the autumn of this year.",
    ];
    const page = [
      text(50, 70, title, { size: 18 }),
      ...lines(50, 100, NORTH),
      ...lines(220, 100, SOUTH),
      ...lines(390, 100, WEST),
      text(50, 160, end),
    ];
    const expected = [`# ${title}`, NORTH.join(" "), SOUTH.join(" "), WEST.join(" "), end].join("\n\n");

    const shuffled = fc.shuffledSubarray(page, { minLength: page.length });
    await fc.assert(
      fc.asyncProperty(shuffled, async (drawn) => {
        expect(await textOf(drawn)).toBe(expected);
      }),
      { seed: 15, numRuns: 5 },
    );
  });

  test("a page on its side is read upright", async () => {
    const page = NORTH.map((line, index) => text(100 + index * 12, 700, line, { angle: 90 }));

    expect(await textOf(page, { page: "/Rotate 90" })).toBe(NORTH.join(" "));
  });

  test.each([0, 30])("a watermark at %i degrees does not get into the lines that it crosses", async (angle) => {
    const page = [lines(50, 100, NORTH), text(60, 124, "DRAFT", { size: 44, angle, state: "0.8 g" })];

    expect(await textOf(page)).toBe(`${NORTH.join(" ")}\n\nDRAFT`);
  });

  test("a divided word is joined, and a hyphen of its own is kept", async () => {
    const page = lines(50, 100, [
      "The depot needs new infra-",
      "structure, as is well-",
      "known since the 2019-",
      "2020 winter.",
    ]);

    expect(await textOf(page)).toBe("The depot needs new infrastructure, as is well-known since the 2019-2020 winter.");
  });

  test("lists keep their items, levels and numbers", async () => {
    const item = (x, y, marker, words) => [text(x, y, marker), text(x + 18, y, words)];
    const page = [
      item(50, 100, "1.", "Trams"),
      item(68, 112, "\x95", "North"),
      item(68, 124, "\x95", "South"),
      item(50, 136, "2.", "Buses"),
    ];

    expect(await textOf(page)).toBe("1. Trams\n  - North\n  - South\n2. Buses");
  });

  test("running heads and page numbers are set apart, but not a figure that comes back", async () => {
    const page = (number) => [
      text(50, 40, "Tram review"),
      text(50, 70, "Fares rose 5%."),
      lines(50, 200, NORTH),
      text(290, 810, `${number}`),
    ];

    const { parts } = await read([page(7), page(8)]);

    expect(parts[1].text).toBe(
      `Page header: Tram review\n\nFares rose 5%.\n\n${NORTH.join(" ")}\n\nPage footer: page 8`,
    );
  });
});

describe("what stands beside the text", () => {
  test("a page number does not run on from a year, and a year is no page number", async () => {
    const page = (number) => [
      lines(50, 200, NORTH),
      text(50, 810, "Review"),
      text(290, 810, "2025"),
      text(540, 810, `${number}`),
    ];

    const { parts, notes } = await read([page(41), page(42)]);

    expect(parts[0].text.split("\n").at(-1)).toBe("Page footer: Review · 2025 · page 41");
    expect(figuresIn("page 41").filter(({ incidental }) => !incidental)).toEqual([]);
    expect(notes).toEqual([]);
  });

  test("footnotes are no table, but a numbered list in columns is", async () => {
    const marked = (y, mark) => [text(50, y, "112"), text(50 + widthOf("112"), y, mark, { size: 6, state: "4 Ts" })];
    const notes = ["Without the charge of 9.40.", "Unaudited."].map((note, at) => [
      text(50, 760 + at * 10, `${at + 1}`, { size: 8 }),
      text(66, 760 + at * 10, note, { size: 8 }),
    ]);

    expect(await textOf([marked(100, "1"), marked(140, "2"), notes])).toBe(
      "112¹\n\n112²\n\n¹ Without the charge of 9.40.\n\n² Unaudited.",
    );
    expect(await textOf([marked(100, "2"), notes])).toContain("| 2 | Unaudited. |");
  });

  test("large figures side by side keep their captions", async () => {
    const card = (x, y, figure, ...caption) => [text(x, y, figure, { size: 30 }), lines(x, y + 20, caption)];
    const page = [
      text(50, 60, "Our year."),
      card(50, 150, "4.2m", "Revenue"),
      card(200, 144, "312", "Customers won in", "the year"),
      card(350, 150, "94%", "Retention"),
      text(50, 300, "All grew."),
    ];

    expect(await textOf(page)).toBe(
      "Our year.\n\n4.2m Revenue\n\n312 Customers won in the year\n\n94% Retention\n\nAll grew.",
    );
  });
});

describe("forms and comments", () => {
  const field = (box, entries) => annotation("Widget", box, entries);

  test("a field in a table belongs to its cell", async () => {
    const entry = (x, y, value) => field([x, y, 90, 16], `/FT /Tx /T (f${x}${y}) /V (${value})`);
    const page = [
      lattice([45, 150, 260, 370], [88, 103, 128, 153]),
      table(99, [50, 154, 264], [["Item", "Paid", "Refunded"]]),
      [text(50, 114, "Suitcase"), entry(154, 106, "180.00"), entry(264, 106, "")],
      [text(50, 139, "Camera"), entry(154, 131, "640.00"), entry(264, 131, "250.00")],
    ];

    expect(await textOf(page)).toBe(
      "| Item | Paid | Refunded |\n| Suitcase | 180.00 |  |\n| Camera | 640.00 | 250.00 |",
    );
  });

  test("two answers on a line stay apart, but not the gaps in a sentence", async () => {
    const line = (one, other) => [
      [text(50, 100, one), field([120, 88, 100, 18], "/FT /Tx /T (a) /V (Rosa)")],
      [text(240, 100, other), field([320, 88, 100, 18], "/FT /Tx /T (b) /V (4417)")],
    ];

    expect(await textOf(line("Claimant", "Policy"))).toBe("Claimant: Rosa\nPolicy: 4417");
    expect(await textOf(line("We insure", "under policy"))).toBe("We insure Rosa under policy 4417");
  });

  test("each answer stands beside its label, though no field has an appearance", async () => {
    const page = [
      [text(50, 100, "Amount:"), field([150, 88, 150, 18], "/FT /Tx /T (a) /V (18,500)")],
      [
        text(50, 140, "Country"),
        field([150, 128, 150, 18], "/FT /Ch /Ff 131072 /T (b) /Opt [[(fr) (France)] [(de) (Germany)]] /V (de)"),
      ],
      [text(50, 180, "Funded before:"), field([150, 170, 12, 12], "/FT /Btn /T (c) /V /Yes")],
      [field([50, 210, 12, 12], "/FT /Btn /Ff 32768 /T (d) /AS /Off"), text(66, 220, "Small")],
      [field([150, 210, 12, 12], "/FT /Btn /Ff 32768 /T (e) /V /L /AS /L"), text(166, 220, "Large")],
      [text(50, 260, "Surname"), field([50, 264, 150, 18], "/FT /Tx /T (f) /V (Lee)")],
      [text(50, 320, "Phone:"), field([150, 308, 150, 18], "/FT /Tx /T (g)")],
      field([50, 400, 150, 18], "/FT /Tx /T (h) /TU (Reference) /V (X-77)"),
      field([50, 500, 150, 18], "/FT /Tx /T (Score) /V (3) /F 2"),
    ];

    const { parts, tables } = await read([page]);

    expect(tables).toEqual([]);
    expect(parts[0].text.split("\n\n")).toEqual([
      "Amount: 18,500",
      "Country: Germany",
      "Funded before: ☑",
      "☐ Small ☑ Large",
      "Surname: Lee",
      "Phone: ____",
      "Reference: X-77",
      "[hidden: Score: 3]",
    ]);
  });

  test("a printed form keeps the ring that was chosen, and rings that are only bullets give no sign", async () => {
    const ring = (x, r) => `${x - r} 745 m ${x} ${745 + r} l ${x + r} 745 l ${x} ${745 - r} l h`;
    const page = [`${ring(55, 5)} S`, text(64, 100, "Yes"), `${ring(155, 5)} S`, text(164, 100, "No")];

    const { parts } = await read([[page, `${ring(155, 2.5)} f`]]);

    expect(parts[0].text).toBe("☐ Yes ☑ No");
    expect((await read([page])).parts[0].text).toBe("Yes No");
  });

  test("a flattened form keeps its ticks", async () => {
    const box = (y) => `50 ${842 - y} 10 10 re S`;
    const page = [
      box(100),
      rule(52, 92, 58, 98),
      rule(52, 98, 58, 92),
      text(66, 100, "Insured"),
      box(130),
      text(66, 130, "Licensed"),
    ];

    expect(await textOf(page)).toBe("☑ Insured\n\n☐ Licensed");
  });

  test("a comment follows the words that it is about", async () => {
    const page = [
      [
        text(50, 100, "300 seats."),
        annotation("Highlight", [50, 90, widthOf("300"), 12], "/T (Ann) /Contents (Only 180.)"),
      ],
      [text(50, 200, "Doors open at six."), annotation("FreeText", [300, 190, 99, 20], "/Contents (Seven?)")],
    ];

    expect(await textOf(page)).toBe("300 [Comment by Ann: Only 180.] seats.\n\nDoors open at six. [Comment: Seven?]");
  });

  test("what is not read is named, and a plain file has no notes", async () => {
    const page = [lines(50, 100, NORTH), picture(50, 300, 300, 200), annotation("Ink", [50, 600, 50, 50], "")];
    const catalog = "/Names << /EmbeddedFiles << /Names [(data.xlsx) << /Type /Filespec /F (data.xlsx) >>] >> >>";

    const { notes } = await read([page], { form: "/XFA []", catalog });

    expect(notes.join("\n")).toMatch(/Handwriting.*page 1.*\nPictures on page 1.*\n.*XFA.*\n.*data\.xlsx/);
    expect((await read([lines(50, 100, NORTH)])).notes).toEqual([]);
  });
});
