import { describe, expect, test } from "vitest";
import { box, frame, line, place, pptxOf, run, tree } from "../../../test/support/slides.ts";
import { SET_ASIDE } from "../../core/stored-marks.ts";
import { readFile } from "../read.ts";
import { readSlides } from "./slide-text.ts";

const read = (slides, more?) => readFile("a.pptx", pptxOf(slides, more));
const linesOf = async (slide, more?) => (await read([slide], more)).parts[0].text.split("\n").filter(Boolean);

/** Text boxes in rows and columns, stored row by row. */
const boxes = (rows, sizes, top = 120) =>
  rows
    .flatMap((cells, row) =>
      cells.map(
        (text, column) => text && box(text, [40 + column * 220, top + row * 50, 200, 60], { size: sizes(row, column) }),
      ),
    )
    .join("");
const FIGURES = [
  ["71%", "12%", "340"],
  ["repaired", "recycled", "visitors"],
];
const figureOverLabel = (row) => (row % 2 ? 14 : 36);

describe("the order of reading", () => {
  test("has the title first, each figure with its label, and a line across the foot last", async () => {
    const shapes =
      box("Counted in May", [40, 300, 640, 30]) +
      boxes(FIGURES, figureOverLabel) +
      box("Key figures", [40, 20, 640, 50], { placeholder: 'type="title"' });

    expect((await linesOf(shapes)).join("; ")).toBe(
      "# Key figures; 71%; repaired; 12%; recycled; 340; visitors; Counted in May",
    );
  });

  test("takes two rows of cards one after the other", async () => {
    const more = [
      ["5", "6", "7"],
      ["vans", "sites", "staff"],
    ];

    expect((await linesOf(boxes(more, figureOverLabel, 320) + boxes(FIGURES, figureOverLabel))).join(" ")).toBe(
      "71% repaired 12% recycled 340 visitors 5 vans 6 sites 7 staff",
    );
  });

  test("does not cut cards of several lines in two at their widest gap", async () => {
    const upper = boxes(
      [
        ["Sales", "Profit"],
        ["428", "51"],
      ],
      (row) => (row ? 36 : 14),
    );
    const lower = boxes(
      [
        ["million", "thousand"],
        ["+10%", "+17%"],
      ],
      () => 14,
      290,
    );

    expect((await linesOf(upper + lower)).join(" ")).toBe("Sales 428 million +10% Profit 51 thousand +17%");
  });

  test("keeps a long label with the figure beside it", async () => {
    const labels = ["Rent", "Wages"].map((name) => `${name}, as the committee agreed it at its meeting in the spring`);
    const shapes = labels.map((label, row) => box(label, [40, 100 + row * 90, 400, 60])).join("");
    const figures = ["900", "400"].map((figure, row) => box(figure, [500, 100 + row * 90, 100, 60])).join("");

    expect(await linesOf(shapes + figures)).toEqual([labels[0], "900", labels[1], "400"]);
  });

  test("makes a table, which can be queried, of text boxes that form one", async () => {
    const rows = [
      ["Shop", "Rent", "Wages"],
      ["Quay", "10", "20"],
      ["Hill", "", "40"],
    ];
    const { tables } = await read([boxes(rows, () => 16)]);

    expect(tables[0].rows).toEqual([
      ["Quay", 10, 20],
      ["Hill", null, 40],
    ]);
  });

  test("starts each stop of a timeline with its date, whether the event stands above or below", async () => {
    const rows = [
      ["", "3 shops", ""],
      ["2021", "2022", "2023"],
      ["Founded", "", "8 shops"],
    ];

    expect((await linesOf(boxes(rows, () => 16))).join(" ")).toBe("2021 Founded 2022 3 shops 2023 8 shops");
  });

  test("keeps each chart under its heading, though a gap runs across both columns", async () => {
    const table = (text, at) =>
      frame(`<a:tbl><a:tr><a:tc><a:txBody>${line(text)}</a:txBody></a:tc></a:tr></a:tbl>`).replace(
        place([50, 100, 600, 300]),
        place(at),
      );
    const left =
      table("Shops", [40, 60, 300, 100]) + box("Growth", [40, 180, 300, 30]) + table("12%", [40, 260, 300, 150]);
    const right =
      box("Shares", [380, 60, 300, 30]) + table("43%", [380, 100, 300, 140]) + box("Topics", [380, 270, 300, 100]);

    expect((await linesOf(left + right)).join(" ").replace(/\| | \|/g, "")).toBe("Shops Growth 12% Shares 43% Topics");
  });

  test("follows the places that a layout and a group give", async () => {
    const layout = box("", [400, 100, 200, 50], { placeholder: 'idx="1"' });
    const inner = place([1000, 1000, 20, 5]).replace("a:off", "a:chOff").replace("a:ext", "a:chExt");
    const group = `<p:grpSp><p:grpSpPr><a:xfrm>${place([50, 100, 200, 50])}${inner}</a:xfrm></p:grpSpPr>${box("Left", [1000, 1000, 20, 5])}</p:grpSp>`;

    expect(await linesOf(box("Right", null, { placeholder: 'idx="1"' }) + group, { layout })).toEqual([
      "Left",
      "Right",
    ]);
  });
});

describe("figures in boxes", () => {
  const bar = (text, at) =>
    box(text, at).replace("</p:spPr>", '<a:solidFill><a:srgbClr val="99CC99"/></a:solidFill></p:spPr>');
  const column = (texts, x, width = 150) => box(texts.map((text) => line(text)).join(""), [x, 100, width, 200]);
  const plan =
    ["Q1", "Q2", "Q3"].map((name, at) => box(name, [160 + at * 100, 100, 98, 30])).join("") +
    box("Design", [20, 150, 120, 30]) +
    box("Build", [20, 200, 120, 30]);
  const PLAN = ["|  | Q1 | Q2 | Q3 |", "| Design | $12k |  |  |", "| Build |  | $80k (Q2 to Q3) |  |"];
  const bars = bar("$12k", [160, 150, 98, 30]) + bar("$80k", [260, 200, 198, 30]);

  test("keep their rows where each box is a column, with blank lines for empty cells", async () => {
    const columns =
      column(["Site", "Quay", "Hill"], 20) + column(["2024", " ", "51"], 200) + column(["2025", "36", " "], 380);
    const panels = [20, 200, 380].map((x) => bar("", [x, 90, 150, 220])).join("");

    for (const shapes of [columns, panels + columns]) {
      expect(await linesOf(shapes)).toEqual(["| Site | 2024 | 2025 |", "| Quay |  | 36 |", "| Hill | 51 |  |"]);
      expect((await read([shapes])).notes).toEqual([]);
    }
  });

  test("stand with their task and their time in a plan, whether on their bars or after them", async () => {
    const after =
      bar("", [160, 150, 98, 30]) +
      box("$12k", [260, 150, 70, 30]) +
      bar("", [260, 200, 198, 30]) +
      box("$80k", [460, 200, 70, 30]);

    expect(await linesOf(plan + bars)).toEqual(PLAN);
    expect(await linesOf(plan + after)).toEqual(PLAN);
  });

  test("stay in their plan beside a list, and under the years of its quarters", async () => {
    const risks = ["Risks", "Rain", "Frost", "Permits", "Prices", "Staff"];
    const years = box("2026", [160, 60, 198, 30]) + box("2027", [360, 60, 98, 30]);

    expect(await linesOf(plan + bars + column(risks, 560))).toEqual([...PLAN, ...risks]);
    expect((await linesOf(years + plan + bars))[0]).toBe("|  | 2026 Q1 | 2026 Q2 | 2027 Q3 |");
  });

  test("follow their labels in a drawn bar chart", async () => {
    const shapes = Object.entries({ Tea: 120, Milk: 400, Jam: 260 }).map(
      ([name, value], row) =>
        box(name, [20, 100 + row * 50, 100, 30]) + box(`${value}`, [150 + value, 100 + row * 50, 60, 30]),
    );

    expect((await linesOf(shapes.join(""))).join(" ")).toBe("Tea 120 Milk 400 Jam 260");
  });

  test("get a note if they are scattered, or if a label's wrapping may shift their rows, and not on cards", async () => {
    const scattered = Object.entries({ North: [20, 100], South: [500, 400], "41%": [200, 200], "22%": [350, 300] })
      .map(([text, at]) => box(text, [...at, 90, 30]))
      .join("");
    const wrapping = column(["Item", "Repairs to the roof", "Paint"], 20) + column(["Cost", "900", " ", "40"], 200);
    const cards = column(["Sales", "428", "+10%"], 20) + column(["Profit", "51", "+17%"], 200);
    const { notes } = await read([scattered, boxes(FIGURES, figureOverLabel), wrapping, cards, plan + bars]);

    expect(notes).toEqual([expect.stringMatching(/may not stand beside the right labels.*\(slides 1 and 3\)/)]);
  });
});

test("struck, raised and lowered runs, symbols and equations keep their meaning", async () => {
  const fraction = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>4</m:t></m:r></m:den></m:f>";
  const text = [
    line(run("40", 'strike="sngStrike"') + run("25 euros", 'strike="noStrike"')),
    line(run("10") + run("6", 'baseline="30000"') + run(" of CO") + run("2", 'baseline="-25000"')),
    line(
      run("5 ") + run("m", "", '<a:latin typeface="Symbol"/>') + run("g \uf0fc", "", '<a:sym typeface="Wingdings"/>'),
    ),
    line(`${run("Each gets ")}<a14:m><m:oMath>${fraction}</m:oMath></a14:m>`),
  ];
  const shapes = `<mc:AlternateContent><mc:Choice>${box(text.join(""))}</mc:Choice><mc:Fallback>${box("A picture")}</mc:Fallback></mc:AlternateContent>`;

  expect(await linesOf(shapes)).toEqual(["~~40~~25 euros", "10⁶ of CO₂", "5 μg ✓", "Each gets 1/4"]);
});

test("items have the numbers and marks that they show", async () => {
  const seventh = '<a:buAutoNum type="arabicPeriod" startAt="7"/>';
  const letter = '<a:buAutoNum type="alphaLcParenBoth"/>';
  const items = [
    line("Fees", seventh),
    line("late", letter, 1),
    line("reminder", letter, 1),
    line(" ", seventh),
    line("Term", seventh),
    line("notice", letter, 1),
    line("Signed", '<a:buFont typeface="Wingdings"/><a:buChar char="þ"/>'),
    line("Open", '<a:buChar char="☐"/>'),
    line("Plain", '<a:buChar char="•"/>'),
  ];

  expect((await linesOf(box(items.join("")))).join("; ")).toMatch(
    /^7\. Fees; {3}\(a\) late; {3}\(b\) reminder; 8\. Term; {3}\(a\) notice; [☑🗹] Signed; ☐ Open; - Plain$/u,
  );
});

test("a merged label holds for its rows, and what a covered cell once held is not read", async () => {
  const cell = (text, attributes = "") => `<a:tc ${attributes}><a:txBody>${line(text)}</a:txBody></a:tc>`;
  const rows = [
    cell("Region") + cell("Sales"),
    cell("North", 'rowSpan="2"') + cell("10"),
    cell("Old", 'vMerge="1"') + cell("20"),
  ];
  const { tables } = await read([frame(`<a:tbl><a:tr>${rows.join("</a:tr><a:tr>")}</a:tr></a:tbl>`)]);

  expect(tables[0].rows).toEqual([
    ["North", 10],
    ["North", 20],
  ]);
});

test("shapes that are hidden or off the slide are marked, and a deck's checks do not count them as shown", async () => {
  const shapes =
    box("Margin 61%", undefined, { attributes: 'hidden="1"' }) + box("Old 90", [800, 0, 90, 40]) + box("Price 25");

  expect(await linesOf(shapes)).toEqual(["Price 25", "[hidden: Margin 61%]", "[hidden: Old 90]"]);
  expect(readSlides(pptxOf([shapes]), "a.pptx")[0].text).toBe("Price 25");
});

test("comments of both kinds, their replies and the speaker's notes follow the slide", async () => {
  const said = (text) => `<txBody>${line(text)}</txBody>`;
  const comments = `<cm authorId="0"><text>Wrong</text></cm><cm authorId="0"><replyLst><reply authorId="1">${said("180")}</reply></replyLst>${said("How many?")}</cm>`;
  const notes = tree(
    box("Pause", null, { placeholder: 'type="body"' }) + box("1", null, { placeholder: 'type="sldNum"' }),
  );
  const slide = {
    shapes: box("300 seats"),
    related: { comments: ["cmLst", comments], notesSlide: ["p:notes", notes] },
  };
  const related = { authors: ["list", '<author id="0" name="Ada"/><author id="1" name="Ben"/>'] };

  expect((await linesOf(slide, { related })).map((text) => text.trim())).toEqual([
    "300 seats",
    "[Comment by Ada: Wrong]",
    "[Comment by Ada: How many?]",
    "[Comment by Ben: 180]",
    "Speaker notes: Pause",
  ]);
});

test("a footer and the layout's own words are told once, without slide numbers or prompts", async () => {
  const number = box('<a:p><a:fld type="slidenum"><a:t>7</a:t></a:fld></a:p>', [600, 500, 50, 20]);
  const footer = box("Draft", null, { placeholder: 'type="ftr"' });
  const layout = box("In thousands") + box("Click to add", null, { placeholder: 'type="title"' }) + number;
  const { parts } = await read([box("One") + footer + number, box("Two") + footer], { layout });

  expect(parts.map(({ text }) => text)).toEqual(["One\n\nPage footer: Draft\n\nIn thousands", "Two"]);
});

test("pictures give their descriptions, and notes name what has no text to read", async () => {
  const picture = (description, inner = "") =>
    `<p:pic><p:nvPicPr><p:cNvPr descr="${description}"/><p:nvPr>${inner}</p:nvPr></p:nvPicPr><p:blipFill/></p:pic>`;
  const ink = "<mc:AlternateContent><mc:Choice><p:contentPart/></mc:Choice></mc:AlternateContent>";
  const { parts, notes } = await read([
    picture("The pier"),
    picture("a.png", "<a:videoFile/>"),
    frame("<p:oleObj/>") + ink,
  ]);

  expect(parts).toEqual([{ locator: "slide=1", text: "[Picture: The pier]" }]);
  expect(notes).toEqual([
    "Video and sound were not read (slide 2).",
    "Embedded objects, such as workbooks, were not read (slide 3).",
    "Handwriting and ink were not read (slide 3).",
    "Words and figures inside pictures were not read (slide 1).",
  ]);
  expect((await read([box("Words")])).notes).toEqual([]);
});

test("a hidden slide is marked in all its parts, and its table cannot be queried", async () => {
  const cells = (...texts) =>
    `<a:tr>${texts.map((text) => `<a:tc><a:txBody>${line(text)}</a:txBody></a:tc>`).join("")}</a:tr>`;
  const shapes =
    box("Margin 61%", [50, 20, 200, 30]) + frame(`<a:tbl>${cells("Shop", "Sales")}${cells("Quay", "10")}</a:tbl>`);
  const related = { comments: ["cmLst", "<cm><text>Was 70</text></cm>"] };
  const { parts, tables, notes } = await read([box("Shown"), { shapes, related, attributes: 'show="0"' }]);

  expect(parts[1].text).toMatch(/Margin 61%.*10.*Was 70/s);
  expect(parts[1].text.replace(SET_ASIDE, "")).not.toMatch(/\d/);
  expect(tables).toEqual([]);
  expect(notes).toEqual([expect.stringMatching(/hidden slide.*\(slide 2\)/)]);
});

describe("text that nobody can see", () => {
  const fill = (hex) => `<a:solidFill><a:srgbClr val="${hex}"/></a:solidFill>`;
  const white = (text, at) => box(line(run(text, "", fill("FFFFFF"))), at);
  const panel = (at, text = "") =>
    box(text, at).replace("</p:spPr>", `<a:prstGeom prst="rect"/>${fill("000080")}</p:spPr>`);

  test("is marked if it is white on white or tiny, and never joins a figure", async () => {
    const { parts, notes } = await read([
      box(line(run("25") + run("0", "", fill("FFFFFF"))) + line(run("61%", 'sz="100"'))),
    ]);

    expect(parts[0].text).toBe("25[hidden: 0]\n\n[hidden: 61%]");
    expect(notes).toEqual([]);
  });

  test("is not white text on a panel, even on one that fills little of its box", async () => {
    expect(await linesOf(panel([40, 90, 100, 50]) + white("Total 9", [40, 90, 600, 50]))).toEqual(["Total 9"]);
  });

  test("is marked if a rectangle covers all of it", async () => {
    const old = box("Price 40", [50, 100, 150, 40]);

    expect(await linesOf(old + panel([40, 90, 200, 60], "Price 25"))).toEqual(["Price 25", "[hidden: Price 40]"]);
    expect(await linesOf(old + panel([120, 90, 200, 60]))).toEqual(["Price 40"]);
  });
});

test("a flow chart's arrows say what leads to what, and a note names those that are loose", async () => {
  const step = (id, text, at) => box(text, at).replace('id="2"', `id="${id}"`);
  const connector = (ends, at, head) =>
    `<p:cxnSp><p:nvCxnSpPr><p:cNvPr/><p:cNvCxnSpPr>${ends}</p:cNvCxnSpPr></p:nvCxnSpPr><p:spPr><a:xfrm>${place(at)}</a:xfrm><a:ln><a:${head} type="triangle"/></a:ln></p:spPr></p:cxnSp>`;
  const chart = [
    step(5, "Over 500?", [300, 100, 120, 40]) +
      step(6, "Sign", [50, 300, 120, 40]) +
      step(7, "Pay", [550, 300, 120, 40]),
    connector('<a:stCxn id="5"/><a:endCxn id="6"/>', [110, 120, 190, 180], "tailEnd") + box("Yes", [170, 190, 50, 30]),
    connector('<a:stCxn id="7"/><a:endCxn id="5"/>', [420, 120, 190, 180], "headEnd"),
  ].join("");
  const { parts, notes } = await read([chart, box("A") + connector("", [0, 0, 9, 9], "tailEnd")]);

  expect(parts[0].text).toContain("Arrow: Over 500? → Sign (Yes)\n\nArrow: Over 500? → Pay");
  expect(notes).toEqual([expect.stringMatching(/^Arrows .*\(slide 2\)/)]);
});
