import { ask } from "../support/asks.ts";
import { build, withCover } from "../support/decks.ts";
import { paragraph, row, run, set, style, tag, wordOf } from "../support/word.ts";
import { shownAs, workbookOf } from "../support/workbooks.ts";

// One invented file of each format, with a brief, its asks and the changes that an agent makes for them.

const change = (number, operation, more = {}) => ({ ask: `ask.${number}`, operation, ...more });
const replace = (number, find, words, more?) => change(number, { op: "replace", find, with: words }, more);

const level = (depth, text) => tag(`lvl w:ilvl="${depth}"`, set({ start: 1, numFmt: "decimal", lvlText: text }));
const numbered = (depth) => ({ numPr: { ilvl: depth, numId: 1 } });
const section = (title) => paragraph(title, { pStyle: "Heading2", ...numbered(0) });
const clause = (...content) => paragraph(content, numbered(1));
const bold = (text) => run(text, { b: true });

export const agreement = (more = "") => ({
  name: "Supply agreement.docx",
  bytes: wordOf(
    [
      paragraph("Supply Agreement", { pStyle: "Title" }),
      paragraph([
        bold("Kestrel Marine Ltd"),
        " (the Supplier) and ",
        bold("Harbour Ferries plc"),
        " (the Customer) agree as follows.",
      ]),
      section("Payment"),
      clause("The Customer shall pay each invoice within 30 days of its date, without set-off or deduction."),
      clause("The Supplier may raise its prices at any time at its sole discretion."),
      section("Liability"),
      clause("The Customer’s liability under this Agreement is unlimited."),
      clause("The Customer waives every claim that it has not notified on the day of delivery."),
      clause("Neither party is liable for delay caused by storm or by the closure of a port."),
      section("Charges"),
      tag(
        "tbl",
        set({ tblPr: {} }),
        tag("tblGrid", tag("gridCol"), tag("gridCol")),
        row([paragraph(bold("Service")), paragraph(bold("A year"))]),
        row(["Hull inspection", "£18,400"]),
        row(["Engine overhaul", "£64,000"]),
      ),
      paragraph("Charges are stated without value added tax."),
      more,
    ].join(""),
    {
      styles: style("paragraph", "Title", { name: "Title" }) + style("paragraph", "Heading2", { name: "heading 2" }),
      numbering:
        tag('abstractNum w:abstractNumId="0"', level(0, "%1."), level(1, "%1.%2")) +
        tag('num w:numId="1"', set({ abstractNumId: 0 })),
    },
  ),
  brief: "Give us 45 days to pay, and 60 days’ notice of any price rise. Cap our liability. Use the agreed charges.",
  attachments: { "charges.csv": "Service,A year (£)\nHull inspection,17200\nEngine overhaul,64000\n" },
  asks: [
    ask("Give us 45 days to pay", "Make the terms of payment fair to the Customer"),
    ask("Cap our liability", "Cap the Customer’s liability"),
    ask("Use the agreed charges", "Use the agreed charges"),
  ],
  changes: [
    replace(1, "within 30 days of its date", "within 45 days of its receipt"),
    replace(1, "at any time at its sole discretion", "once a year, on 60 days’ written notice"),
    change(1, { op: "comment", at: "p5", on: "raise its prices", text: "As drafted, prices could rise overnight." }),
    replace(2, "is unlimited", "is limited to the charges paid in the year before the claim"),
    change(2, { op: "delete", at: "p8" }),
    change(2, { op: "insert", after: "p9", text: "Nothing limits liability for fraud." }),
    change(2, { op: "comment", at: "c6.p1", text: "A cap without this exception may not be enforceable." }),
    replace(3, "£18,400", "£17,200", { sources: ["attachment:charges.csv#B2"] }),
  ],
});

const chart = "```chart\ntype: column\n\n| Quarter | Trips |\n|---|---|\n| Q1 | 412 |\n| Q2 | 468 |\n```";
const SLIDES = [
  "## Nine in ten ferries leave on time\n\n- Boarding is quicker at every pier\n- The north pier is still closed",
  `## Trips rise every quarter\n\n${chart}`,
  "## Winter timetable\n\n- Fewer evening sailings\n- No night service",
  "## What we ask of the board\n\n- Approve the new ramp\n- Reopen the north pier",
  "## Crews are trained\n\n- Every crew has had its drill",
];

export const review = async () => ({
  name: "Quarterly review.pptx",
  bytes: (await build(withCover(SLIDES.join("\n\n")))).bytes,
  brief:
    "Bring it up to date: the north pier is open, and Q3 had 531 trips. End on our request, and lose the timetable.",
  asks: [
    ask("Bring it up to date", "Bring the deck up to date"),
    ask("End on our request", "End on the request, without the timetable"),
  ],
  changes: [
    replace(1, "is still closed", "has opened again"),
    change(1, {
      op: "chart",
      at: "s3.2",
      rows: [
        ["", "Trips"],
        ["Q1", 412],
        ["Q2", 468],
        ["Q3", 531],
      ],
    }),
    change(2, { op: "delete", at: "s4" }),
    change(2, { op: "move", at: "s5", after: "end" }),
    change(1, { op: "copy", at: "s6" }),
    change(1, { op: "replace", at: "c5", find: "Crews are trained", with: "Pier staff are trained" }),
  ],
});

const money = (value) => shownAs(value, "#,##0");
const formula = (text, value) => ({ xml: `<f>${text}</f><v>${value}</v>`, format: "#,##0" });
const route = (name, trips, fare, line) => [
  name,
  money(trips),
  shownAs(fare, "0.00"),
  formula(`B${line}*C${line}`, trips * fare),
];

export const budget = () => ({
  name: "Budget.xlsx",
  bytes: workbookOf({
    Routes: [
      ["Route", "Trips", "Fare", "Revenue"],
      route("North pier", 1200, 4, 2),
      route("Old town", 3400, 3.5, 3),
      route("Night service", 300, 6, 4),
      route("Islands", 900, 8, 5),
      ["Total", formula("SUM(B2:B5)", 5800), null, formula("SUM(D2:D5)", 25700)],
    ],
    Summary: [
      ["Revenue", formula("Routes!D6", 25700)],
      ["Costs", money(21000)],
      ["Surplus", formula("B1-B2", 4700)],
    ],
  }),
  brief: "Raise the Old town fare to 3.80. Replace the night service by an Airport route: 650 trips at 9.50.",
  asks: [ask("Raise the Old town fare to 3.80"), ask("Replace the night service by an Airport route")],
  changes: [
    change(1, { op: "set", at: "Routes!C3", value: 3.8 }),
    change(2, { op: "delete", at: "Routes!4:4" }),
    change(2, { op: "insert", at: "Routes!5:5", formulas: true }),
    change(2, { op: "set", at: "Routes!A5", values: [["Airport", 650, 9.5]] }),
  ],
});
