import { cell, field, paragraph, row, run, set, step, style, tag, wordOf } from "../word.ts";

const DATE = 'w:date="2025-03-01T09:00:00Z"';
const bold = (text) => run(text, { b: true });
export const theirs = (name, id, ...inner) => tag(`${name} w:id="${id}" w:author="Ann Lee" ${DATE}`, ...inner);
export const instruction = (words) => run(tag('instrText xml:space="preserve"', words));
export const control = (properties, ...content) =>
  tag("sdt", tag("sdtPr", set(properties)), tag("sdtContent", ...content));
export const heading = (text) => paragraph(text, { pStyle: "Heading1" });
export const clause = (content, ilvl = 1) => paragraph(content, { pStyle: "Clause", numPr: { ilvl, numId: 1 } });
export const noteMark = (id) => run(`<w:footnoteReference w:id="${id}"/>`, { vertAlign: "superscript" });
export const note = (id, text) =>
  tag(`footnote w:id="${id}"`, paragraph([run("<w:footnoteRef/>", { vertAlign: "superscript" }), ` ${text}`]));
export const bookmark = (id, name, ...inner) =>
  `<w:bookmarkStart w:id="${id}" w:name="${name}"/>${inner.join("")}<w:bookmarkEnd w:id="${id}"/>`;

export function table(columns, ...rows) {
  const lines = ["top", "left", "bottom", "right", "insideH", "insideV"].map(
    (side) => `<w:${side} w:val="single" w:sz="4"/>`,
  );
  const grid = tag("tblGrid", `<w:gridCol w:w="${Math.round(9000 / columns)}"/>`.repeat(columns));
  return tag("tbl", tag("tblPr", '<w:tblW w:w="9000" w:type="dxa"/>', tag("tblBorders", ...lines)), grid, ...rows);
}

/** As Word stores it: once for newer programs, and once for older ones. */
function textBox(text) {
  const shape = (id) =>
    tag(
      "pict",
      `<v:shape id="${id}" style="width:200pt;height:30pt"><v:textbox>${tag("txbxContent", paragraph(text))}</v:textbox></v:shape>`,
    );
  return run(
    `<mc:AlternateContent><mc:Choice Requires="v">${shape("a")}</mc:Choice><mc:Fallback>${shape("b")}</mc:Fallback></mc:AlternateContent>`,
  );
}

const level = (ilvl, numFmt, lvlText, left) =>
  tag(
    `lvl w:ilvl="${ilvl}"`,
    set({ start: 1, numFmt, lvlText }),
    tag("pPr", `<w:ind w:left="${left}" w:hanging="567"/>`),
  );

const SEPARATORS = ["separator", "continuationSeparator"]
  .map((type, at) => tag(`footnote w:type="${type}" w:id="${at - 1}"`, paragraph(run(`<w:${type}/>`))))
  .join("");

export const STYLED = {
  styles: [
    tag(
      'style w:type="paragraph" w:default="1" w:styleId="Normal"',
      set({ name: "Normal" }),
      tag("pPr", '<w:spacing w:after="120"/>'),
    ),
    style("paragraph", "Heading1", {
      name: "heading 1",
      basedOn: "Normal",
      pPr: { numPr: { numId: 1 }, outlineLvl: 0 },
      rPr: { b: true, sz: 26 },
    }),
    style("paragraph", "Clause", { name: "Clause", basedOn: "Normal" }),
    style("paragraph", "Quote", { name: "Quote", basedOn: "Normal", pPr: { jc: "center" }, rPr: { i: true } }),
  ].join(""),
  numbering:
    tag(
      'abstractNum w:abstractNumId="0"',
      level(0, "decimal", "%1.", 567),
      level(1, "decimal", "%1.%2", 567),
      level(2, "lowerLetter", "(%3)", 1134),
    ) + tag('num w:numId="1"', set({ abstractNumId: 0 })),
};

/** A contract with the awkward things that real ones have. The comments give the paragraphs' addresses. */
export function contract(parts = {}) {
  const amount = (text, rPr = {}) => cell(paragraph(run(text, rPr), { jc: "right" }));
  const body = [
    /* p1 */ paragraph(bold("SERVICES AGREEMENT WITH ACME LTD"), { jc: "center" }),
    /* p2 */ paragraph([
      "Between Ac",
      '<w:proofErr w:type="spellStart"/>',
      "me Ltd (the “",
      bold("Supplier"),
      "”) and ",
      control({ alias: "Customer" }, run("Brightwater plc")),
      " (the “",
      bold("Customer"),
      "”).",
    ]),
    /* p3 */ heading("Services"),
    /* p4 */ clause([
      "The Supplier shall perform the Services described at ",
      tag('hyperlink w:anchor="_Ref1"', run("our price list", { u: "single" })),
      " with reasonable care.",
    ]),
    /* p5 */ clause("The Supplier’s staff shall:"),
    /* p6 */ clause("follow the site rules; and", 2),
    /* p7 */ clause(["keep records for 300 days.", noteMark(1)], 2),
    /* p8 */ heading(bookmark(0, "_Ref1", run("Payment"))),
    /* p9 */ clause([
      bold("Invoices."),
      " The Customer shall pay within thirty (30) days",
      noteMark(2),
      " of the date of each invoice.",
    ]),
    /* p10 */ clause([
      "Late sums bear interest at ",
      theirs("del", 1, run(tag("delText", "2%"))),
      theirs("ins", 2, run("4% above the base rate")),
      " a year.",
    ]),
    /* p11 */ clause([
      "Acme Ltd may raise its fees ",
      '<w:commentRangeStart w:id="3"/>',
      "in its sole discretion",
      '<w:commentRangeEnd w:id="3"/>',
      run('<w:commentReference w:id="3"/>'),
      ".",
    ]),
    /* p12 to p19 */ table(
      2,
      row([cell(paragraph(bold("Service"))), amount("Fee", { b: true })], { tblHeader: true }),
      row(["Hosting", amount("1,200")]),
      row(["Support", amount("800")]),
      row([cell(paragraph(bold("Total"))), amount("2,000", { b: true })]),
    ),
    /* p20 */ heading("Termination"),
    /* p21 */ clause([
      "Either party may end this Agreement on 30 days’ notice, subject to ",
      step("begin"),
      instruction(" REF _Ref1 \\h "),
      step("separate"),
      "Payment terms",
      step("end"),
      " and to ",
      tag('fldSimple w:instr=" DOCPROPERTY Law "', run("English law")),
      ".",
    ]),
    /* p22 */ clause([
      "Notices go to ",
      field("HYPERLINK &quot;mailto:a@example.com&quot;", run("the legal team", { u: "single" })),
      ", quoting ",
      control({ alias: "Reference", lock: "sdtContentLocked" }, run("REF-77")),
      ".",
    ]),
    /* p23, p24 */ paragraph([textBox("Draft for Acme Ltd")]),
    /* p25 */ paragraph(["Signed", run("<w:tab/>"), "for the Customer"], { pStyle: "Quote" }),
    tag("sectPr", '<w:headerReference w:type="default" r:id="header1"/>'),
  ];
  return wordOf(body.join(""), {
    ...STYLED,
    /* p26 */ header1: paragraph("Acme Ltd, confidential"),
    /* p27, p28 */ footnotes: SEPARATORS + note(1, "Records of Acme Ltd only.") + note(2, "Calendar days."),
    comments: tag(`comment w:id="3" w:author="Ann Lee" ${DATE}`, paragraph("Can we cap this?")),
    ...parts,
  });
}
