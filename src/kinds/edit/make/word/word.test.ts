import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  bookmark,
  clause,
  contract,
  control,
  heading,
  instruction,
  STYLED,
  table,
} from "../../../../../test/support/edits/contract.ts";
import { cleanCopyOf, cleanStraysOf, draftOf, editWord, straysOf } from "../../../../../test/support/edits/word.ts";
import { schemaErrorsOf } from "../../../../../test/support/files.ts";
import { settledByLibreOffice } from "../../../../../test/support/libreoffice.ts";
import { cell, paragraph, row, run, step, tag, wordOf } from "../../../../../test/support/word.ts";
import { docxToMarkdown } from "../../../../formats/docx/read.ts";
import { readFile } from "../../../../formats/read.ts";

const xmlOf = (bytes, part = "document") => strFromU8(unzipSync(bytes)[`word/${part}.xml`]);
const textOf = async (bytes) => (await readFile("a.docx", bytes)).parts.map(({ text }) => text).join("\n");
const lines = (pieces) => pieces.map(({ address, what, text }) => `${address} [${what}] ${text}`);
const replace = (find, words, more = {}) => ({ op: "replace", find, with: words, ...more });

/** Each paragraph, with our insertions as [+…+], our deletions as [-…-], and ¶ for its mark if we track that. */
function redlineOf(bytes, part = "document") {
  return xmlOf(bytes, part)
    .split(/<\/w:p>/)
    .map((one) => {
      const mark = /<w:(ins|del) [^>]*"Handover"[^>]*\/>/.exec(/<w:pPr>.*<\/w:pPr>/.exec(one)?.[0] ?? "")?.[1];
      const words = one
        .replace(/<w:(\w*[iI]nstrText)[^>]*>.*?<\/w:\1>/g, "")
        .replace(/<w:ins [^>]*"Handover"[^>/]*>(.*?)<\/w:ins>/g, "[+$1+]")
        .replace(/<w:del [^>]*"Handover"[^>/]*>(.*?)<\/w:del>/g, "[-$1-]")
        .replace(/<[^>]*>|-\]\[-|\n/g, "");
      return words + (mark ? { ins: "+¶", del: "-¶" }[mark] : "");
    })
    .filter((line) => /\[[+-]|¶/.test(line));
}

/** Every edit here must also pass its proof, and give a clean copy that passes its own. */
async function edit(operations, original = contract()) {
  const edited = await editWord(original, [operations].flat());
  const clean = cleanCopyOf(edited.bytes);
  expect(await straysOf(original, edited.bytes, edited.changes)).toEqual([]);
  expect(cleanStraysOf(edited.bytes, clean)).toEqual([]);
  return { ...edited, clean, redline: redlineOf(edited.bytes), effects: edited.changes.map(({ effect }) => effect) };
}

const refusalOf = (operations, original = contract()) =>
  editWord(original, [operations].flat()).then(
    () => "made",
    ({ problem, fix }) => `${problem} ${fix}`,
  );

describe("a replacement", () => {
  test("marks only the words that differ, and is told by its clause", async () => {
    const { redline, effects } = await edit(
      replace("within thirty (30) days of the date of each", "within sixty (60) days of receipt of each"),
    );

    expect(redline).toEqual([
      "Invoices. The Customer shall pay within [-thirty (30)-][+sixty (60)+] days of [-the date-][+receipt+] of each invoice.",
    ]);
    expect(effects[0]).toMatchObject({
      where: "2.1 Invoices",
      lead: "The Customer shall pay within ",
      before: "thirty (30) days of the date",
      after: "sixty (60) days of receipt",
      tail: " of each invoice.",
    });
  });

  test("is found however its quotes and spaces are typed, keeps them, and sets new ones as the document does", async () => {
    const { redline } = await edit(replace("The  Supplier's staff", "The Supplier's \"Key Staff\" and it's agents"));

    expect(redline).toEqual(["The Supplier’s [-staff-][+“Key Staff” and it’s agents+] shall:"]);
  });

  test("takes the look of the words it replaces, but not that of a bold term beside it", async () => {
    const { draft } = await edit([
      replace("Supplier", "Vendor", { at: "p2" }),
      replace("Invoices.", "Invoices. Subject to *clause* 3:"),
    ]);

    expect((await draft.read("p2"))[0].text).toContain("(the “**Vendor**”)");
    expect((await draft.read("p9"))[0].text).toContain("**Invoices.** Subject to *clause* 3: The Customer");
  });

  test("renames a party in the body, a text box, the header and the notes, and tells of the capitals it left", async () => {
    const { bytes, clean, notes, effects } = await edit(replace("Acme Ltd", "Borealis plc", { all: true }));

    expect(effects[0].where).toMatch(/^5 places/);
    expect(redlineOf(bytes, "header1")).toEqual(["[-Acme Ltd-][+Borealis plc+], confidential"]);
    expect(["document", "header1", "footnotes"].map((part) => xmlOf(clean, part)).join()).not.toMatch(/Ac(me|<)/);
    expect(notes).toEqual(['"Acme Ltd" still stands in p1 (as "ACME LTD").']);
  });

  test("of all does not lengthen a name that is long already, nor find 30 in 300", async () => {
    const original = wordOf(paragraph("Acme and Acme Group: 30, 300 or 30.5 days"));

    const { redline } = await edit(
      [replace("Acme", "Acme Group", { all: true }), replace("30", "45", { all: true })],
      original,
    );

    expect(redline).toEqual(["Acme[+ Group+] and Acme Group: [-30-][+45+], 300 or 30.5 days"]);
  });

  test("leaves someone else's insertion theirs, also in the clean copy", async () => {
    const { clean } = await edit(replace("4% above the base", "3% above the Bank's base"));

    expect(lines(await (await draftOf(clean)).read("tracked"))).toEqual([
      "p10 [Clause, 2.2, tracked by Ann Lee] Late sums bear interest at {-2%-}3%{+ above the+} Bank’s{+ base rate+} a year.",
    ]);
  });

  test("takes a field whole, stays in a link or a control, and keeps a note unless its mark is quoted", async () => {
    const { clean } = await edit([
      replace("English law", "Scots law"),
      replace("price list", "rate card"),
      replace("Brightwater plc", "Brightwater Group plc"),
      replace("(30) days of", "(30) weeks from"),
      replace("300 days.[^footnote1]", "a year."),
    ]);

    expect(xmlOf(clean)).not.toContain("DOCPROPERTY");
    expect(xmlOf(clean)).toMatch(/<w:hyperlink(?:(?!<\/w:hyperlink).)*rate card/);
    expect(xmlOf(clean)).toMatch(/<w:sdtContent>(?:(?!<\/w:sdt>).)*Group/);
    expect(await textOf(clean)).toMatch(/weeks\[\^1\] from.*Calendar days/s);
    expect(await textOf(clean)).not.toContain("Records of");
  });

  test("fills in a control that shows its prompt", async () => {
    const original = wordOf(
      paragraph(["Name: ", control({ showingPlcHdr: true }, run("Click here", { rStyle: "PlaceholderText" }))]),
    );

    expect(await textOf((await edit(replace("Click here", "Ann"), original)).clean)).toBe("Name: Ann");
  });

  test("alters what an earlier change inserted without a trace, and needs that change", async () => {
    const { redline, effects } = await edit([
      { op: "insert", after: "p10", text: "Fees are fixed for a year.\nThis goes again." },
      replace("a year", "two years", { at: "c1.p1" }),
      { op: "delete", at: "c1.p2" },
      replace("reasonable care", "due care"),
    ]);

    expect(redline.at(-1)).toBe("[+Fees are fixed for +][+two years+][+.+]+¶");
    expect(effects.map(({ needs }) => needs)).toEqual([[], ["c1"], ["c1"], []]);
  });

  test("needs the change without which its words would be ambiguous", async () => {
    const { effects } = await edit(
      [replace("or red", "or blue"), replace("red", "green")],
      wordOf(paragraph("red hats, or red")),
    );

    expect(effects[1].needs).toEqual(["c1"]);
  });

  test("keeps markup, a line separator and Japanese as text", async () => {
    const { redline, bytes } = await edit(
      replace("三十日", "六十日<w:p>&"),
      wordOf(paragraph("支払は三十日以内") + paragraph("a\u2028b")),
    );

    expect(redline).toEqual(["支払は[-三-][+六+]十日[+&lt;w:p&gt;&amp;+]以内"]);
    expect(xmlOf(bytes)).toContain("a\u2028b");
  });
});

describe("paragraphs and rows", () => {
  test("are inserted in the numbering of their neighbour, of a model or of a style, in the order given", async () => {
    const { effects } = await edit([
      { op: "insert", after: "p6", text: "wear a badge;" },
      { op: "insert", after: "p7", text: "Audit", style: "heading 1" },
      { op: "insert", after: "p7", text: "The Customer may audit.", like: "p4" },
      { op: "insert", after: "p20", text: "This comes first." },
    ]);

    expect(effects.map(({ where }) => where)).toEqual(["1.2(b) Services", "2 Audit", "2.1 Audit", "4.1 Termination"]);
  });

  test("at the end of a cell or the body track the mark before, since the last cannot be", async () => {
    const added = await edit({ op: "insert", after: "p17", text: "a month" });
    const removed = await edit(
      { op: "delete", at: "p2" },
      wordOf(paragraph("Stays", { jc: "center" }) + paragraph("Goes")),
    );

    expect(added.redline).toEqual(["800+¶", "[+a month+]"]);
    expect(removed.redline).toEqual(["Stays-¶", "[-Goes-]"]);
    expect(xmlOf(removed.clean).match(/<w:p>|center/g)).toEqual(["<w:p>", "center"]);
  });

  test("keep a section's end and others' comments when they are deleted", async () => {
    const sections = wordOf(paragraph("One", { sectPr: { type: "continuous" } }) + paragraph("Two"));

    expect((await edit({ op: "delete", at: "p1" }, sections)).redline).toEqual(["[-One-]"]);
    expect(await textOf((await edit({ op: "delete", at: "p11-t1" })).clean)).toContain("Can we cap this?");
  });

  test("move with their links and notes", async () => {
    const { clean, effects } = await edit({ op: "move", at: "p4-p7", after: "p10" });

    expect(effects[0]).toMatchObject({ action: "move", where: "1.1 Services → 2.3 Payment", address: "c1.p1" });
    expect(await textOf(clean)).toMatch(/Calendar days.*2\.3 The Supplier shall.*300 days\.\[\^2\].*Records of Acme/s);
    expect(xmlOf(clean)).toContain('HYPERLINK \\l "_Ref1"');
  });

  test("a new row looks like an ordinary one, and not like the header or the total", async () => {
    const { bytes, clean } = await edit([
      { op: "insert_row", after: "t1.r1", cells: ["Set-up", "50"] },
      { op: "insert_row", before: "t1.r4", cells: ["Training", "500"] },
      { op: "move", at: "t1.r3", before: "t1.r2" },
      { op: "delete", at: "t1.r2" },
    ]);

    const rows = (await (await draftOf(clean)).outline("t1")).map(({ text }) => text);
    expect(rows).toEqual(["Service | Fee", "Set-up | 50", "Support | 800", "Training | 500", "Total | 2,000"]);
    for (const mark of [/<w:b\/>/g, /<w:tblHeader/g])
      expect(xmlOf(bytes).match(mark)).toEqual(xmlOf(contract()).match(mark));
  });
});

test("comments and replies are read back in their threads, and leave the clean copy", async () => {
  const { bytes, clean } = await edit([
    { op: "comment", on: "30 days' notice", text: "Too short." },
    { op: "reply", to: "comment1", text: "Yes, at 3%." },
    { op: "comment", at: "footnote2", on: "Calendar", text: "Or working?" },
  ]);

  expect(lines(await (await draftOf(bytes)).read("comments"))).toEqual([
    'comment1 [comment on p11 "in its sole discretion", by Ann Lee] Can we cap this?',
    'comment2 [comment on p21 "30 days’ notice", by Handover] Too short.',
    "comment3 [reply to comment1, by Handover] Yes, at 3%.",
    "comment4 [comment on p9, by Handover] “Calendar”: Or working?",
  ]);
  expect(await textOf(clean)).toBe(await textOf(contract()));
});

test("every sort of mark passes the Open XML SDK, and so does the clean copy", async () => {
  const { bytes, clean } = await edit([
    replace("English law", "**Scots**\tlaw"),
    replace("4% above", "3% over"),
    { op: "move", at: "p4-p7", after: "p10" },
    { op: "move", at: "t1", before: "p3" },
    { op: "insert_row", after: "c4.r2", cells: ["a", ""] },
    { op: "delete", at: "p2" },
    { op: "insert", after: "p25", text: "Schedule", style: "Heading 1" },
    { op: "comment", at: "p1", text: "One\nTwo" },
    { op: "reply", to: "comment1", text: "Yes." },
  ]);

  expect(await Promise.all([bytes, clean].map((file) => schemaErrorsOf("a.docx", file)))).toEqual([[], []]);
});

test("LibreOffice, accepting all, gives the clean copy, and rejecting all, the original", async () => {
  const { bytes, clean } = await edit([
    replace("Acme Ltd", "Borealis plc", { all: true }),
    replace("thirty (30) days", "sixty (60) days"),
    { op: "delete", at: "p3" },
    { op: "comment", at: "p3", text: "Not needed." },
    { op: "move", at: "p6", after: "p4" },
    { op: "insert", after: "p11", text: "**Set-off.** None." },
    { op: "insert_row", before: "t1.r4", cells: ["Training", "500"] },
    { op: "delete", at: "t1.r2" },
    { op: "insert", after: "p17", text: "a month" },
    { op: "insert", after: "p25", text: "Schedule", style: "Heading 1" },
  ]);

  const [ours, original, cleaned] = await settledByLibreOffice([bytes, contract(), clean]);

  expect(await docxToMarkdown("a.docx", ours.accepted)).toBe(await docxToMarkdown("a.docx", cleaned.accepted));
  expect(await docxToMarkdown("a.docx", ours.rejected)).toBe(await docxToMarkdown("a.docx", original.rejected));
  expect(await textOf(ours.accepted)).toMatch(/Not needed.*sixty \(60\)/s);
}, 180_000);

describe("a refusal names its cause", () => {
  const protectedAs = (edit) => contract({ settings: `<w:documentProtection w:edit="${edit}" w:enforcement="1"/>` });
  const contents = wordOf(
    paragraph([step("begin"), instruction("TOC"), step("separate"), "Fees 1"]) +
      paragraph(["Term 2", step("end")]) +
      paragraph(bookmark(0, "a", run("Fees"))),
  );
  const merged = wordOf(
    table(2, row([cell("A", { vMerge: "restart" }), "1"]), row([cell("", { vMerge: true }), "2"])) + paragraph(""),
  );
  const bound = wordOf(
    paragraph(tag("sdt", tag("sdtPr", '<w:dataBinding w:xpath="/a"/>'), tag("sdtContent", run("Title")))),
  );

  test.each([
    [replace("Supplier", "Vendor"), /3 places:\np2 .*\np4 \(1\.1 Services\): The Supplier shall.*\np5 /],
    [replace("pay inside thirty days", "x"), /nearest text is in p9 \(2\.1 Invoices\): The Customer shall pay within/],
    [replace("terms and to", "rules and to"), /"Payment terms" is a REF field/],
    [replace("REF-77", "REF-78"), /"Reference" is locked/],
    [{ op: "delete", at: "p22" }, /"Reference" is locked/],
    [replace("site rules", "site  rules"), /already reads so/],
    [replace("site rules", "site\nrules"), /stays within one paragraph/],
    [{ op: "delete", at: "p99" }, /It has p1 to p28, t1, footnote1 to footnote2/],
    [{ op: "delete", at: "p11-p14" }, /do not stand side by side/],
    [
      [
        { op: "move", at: "p6", after: "p7" },
        { op: "delete", at: "p6" },
      ],
      /already deleted, by c1/,
    ],
    [{ op: "move", at: "p4-p7", after: "p5" }, /p5 is part of what is moved/],
    [{ op: "insert", after: "p9", text: "2.2 Typed" }, /would show the typed "2.2" as well/],
    [{ op: "insert", after: "p9", text: "x", style: "Fancy" }, /It has Normal, Heading 1, Clause and Quote/],
    [{ op: "insert_row", after: "t1.r2", cells: ["one"] }, /has 2 cells, not 1/],
    [{ op: "comment", at: "header1", text: "x" }, /Word takes no comments/],
    [{ op: "reply", to: "comment7", text: "x" }, /There are comment1/],
  ])("%j", async (operation, cause) => expect(await refusalOf(operation)).toMatch(cause));

  test("for half a field, half a merged cell, and a control that Word fills", async () => {
    expect(await refusalOf({ op: "delete", at: "p2-p3" }, contents)).toMatch(/only half of a field/);
    expect((await edit(replace("Fees", "Charges"), contents)).redline).toEqual(["[-Fees-][+Charges+]"]);
    expect(await refusalOf({ op: "delete", at: "t1.r1" }, merged)).toMatch(/merged with the row below/);
    expect(await refusalOf({ op: "insert_row", after: "t1.r1", cells: ["B", "3"] }, merged)).toMatch(
      /merged with the one above/,
    );
    expect(await refusalOf(replace("Title", "Name"), bound)).toMatch(/filled from the document's properties/);
  });

  test("for protection, unless that allows the change", async () => {
    const [change, comment] = [replace("site", "house"), { op: "comment", at: "p6", text: "Which?" }];

    expect(await refusalOf(comment, protectedAs("readOnly"))).toMatch(/is protected, and allows no changes/);
    expect(await refusalOf(change, protectedAs("comments"))).toMatch(/allows only comments/);
    expect(await refusalOf(comment, protectedAs("comments"))).toBe("made");
    expect(await refusalOf(change, protectedAs("trackedChanges"))).toBe("made");
  });
});

describe.each([true, false])("300 pages, with headings: %s", (hasHeadings) => {
  const words = "The parties shall act in good faith, and shall keep each other informed of all that matters. ".repeat(
    3,
  );
  const pageOf = (page) =>
    (hasHeadings ? heading(`Subject ${page}`) : "") +
    Array.from({ length: 9 }, (_, at) => (hasHeadings ? clause : paragraph)(`Item ${page}-${at}. ${words}`)).join("");
  const drafted = (pages) => draftOf(wordOf(Array.from({ length: pages }, (_, page) => pageOf(page)).join(""), STYLED));

  test("are outlined in a few lines that open down to any paragraph, and are found and read in portions", async () => {
    const draft = await drafted(300);
    const top = await draft.outline();
    let pieces = top;
    while (pieces.at(-1).address.includes("-")) pieces = await draft.outline(pieces.at(-1).address);

    expect(lines(top).join().length).toBeLessThanOrEqual(lines(await (await drafted(3)).outline()).join().length);
    expect(pieces.at(-1).text).toMatch(/^Item 299-8/);
    expect((await draft.find("good faith")).at(-1)).toMatchObject({
      what: "more",
      text: expect.stringContaining("2,675 more"),
    });
    expect((await draft.read("body")).at(-1)).toMatchObject({
      what: "more",
      address: expect.stringMatching(/^p\d\d-p\d{4}$/),
    });
  });
});
