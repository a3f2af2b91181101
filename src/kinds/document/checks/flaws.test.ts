import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { contextWith } from "../../../../test/support/contexts.ts";
import { picture } from "../../../../test/support/decks.ts";
import { docxOf } from "../../../../test/support/files.ts";
import { verdictOf } from "../../../evidence/verdict.ts";
import { documentKind } from "../index.ts";

const PATH = "out/post.md";
const projectWith = (text, { files = {}, clauses = {}, ...overrides } = {}) =>
  contextWith({ [PATH]: text, ...files }, { contract: { kind: "document", path: PATH, ...clauses }, ...overrides });
const check = async (text, options) => documentKind.check(await projectWith(text, options));
const failedIn = (checks) => checks.filter(({ state }) => state === "failed").map(({ id }) => id);
const failed = async (text, options) => failedIn(await check(text, options));
const times = (count, make, separator = "\n\n") =>
  Array.from({ length: count }, (_, index) => (typeof make === "string" ? make : make(index))).join(separator);

async function checkAlone(path, files) {
  const context = await contextWith(files);
  return documentKind.checkTarget(join(context.workspace.root, path), { ...context, contract: undefined });
}

const FERRY =
  "The ferry leaves the north pier every hour and reaches the island in twenty minutes. Most passengers are commuters who would otherwise drive around the bay. The council has kept fares level for six years, and it now wants to know whether a second boat would pay for itself in time.";
const OTHER =
  "Winter storms close the route on about nine days a year. A heavier hull could sail on most of them, though it would burn more fuel. Crews prefer the present boat, which turns easily in the narrow harbour mouth and needs only three people aboard.";
const CHINESE =
  "渡轮每小时从北码头出发，二十分钟后到达小岛。大多数乘客是上班族，否则他们只能开车绕过海湾。市议会想知道第二艘船能否收回成本。";
const CHORUS =
  "Row me home, row me home tonight\nRow me home by the harbour light\nThe tide is high and the wind is right\nRow me home, row me home tonight";
const VERSES = [
  "I left the quay at break of day\nWith nets to mend and debts to pay",
  "The gulls went wheeling overhead\nI ate my salt and broke my bread",
  "Now evening settles on the foam\nAnd every wave is rolling home",
];
const THINGS = ["desk", "doctor", "library card", "safe street", "warm meal", "teacher who stays"];
const EMAIL =
  "Thank you for your order of 3 May. It left our warehouse this morning and should reach you by Friday. If anything is missing, reply to this message and we will put it right.";

describe("padding", () => {
  test.each([
    ["one paragraph six times", times(6, FERRY)],
    ["one paragraph under six headings", times(6, (index) => `## Part ${index}\n\n${FERRY}`)],
    ["the same sentences in one paragraph", times(6, FERRY, " ")],
    ["wrapped copies", times(6, FERRY.replace(/(.{60,}?) /g, "$1\n"))],
    ["copies that differ by a number", times(6, (index) => `Point ${index}: ${FERRY}`)],
    ["copies that differ by a word", times(6, (index) => FERRY.replace("island", THINGS[index]))],
    ["copies as bullets", times(6, (index) => `- ${index}: ${FERRY}`, "\n")],
    ["a short sentence that counts up", times(40, (index) => `This is sentence ${index}.`, " ")],
    [
      "the whole text twice",
      times(
        2,
        `${FERRY}\n\n${OTHER}\n\nNobody has yet asked the islanders what they want, and a survey would cost very little.`,
      ),
    ],
    ["a loop after good text", `${FERRY}\n\n${OTHER} It is ${times(20, "very good", " ")}.`],
    ["one bullet over and over", times(30, "- Check the ropes", "\n")],
    ["one stanza over and over", times(8, CHORUS)],
    [
      "a Thai paragraph six times",
      times(6, "เรือข้ามฟากออกจากท่าเรือทางเหนือทุกชั่วโมงและถึงเกาะในยี่สิบนาที ผู้โดยสารส่วนใหญ่เป็นคนทำงาน"),
    ],
    ["one sentence under every heading", times(8, (index) => `## Part ${index}\n\n${FERRY.split(". ")[0]}.`)],
    ["a Chinese paragraph six times", times(6, CHINESE)],
    ["Chinese copies that differ by a number", times(6, (index) => `第${index}点：${CHINESE}`)],
  ])("%s fails", async (_, text) => {
    expect(await failed(text)).toEqual(["document.repetition"]);
  });

  test.each([
    ["a song with a chorus", `${VERSES.map((verse) => `${verse}\n\n${CHORUS}`).join("\n\n")}\n\n${CHORUS}`],
    [
      "a song whose lines have run together",
      VERSES.map((verse) => `${verse}\n\n[Chorus] ${CHORUS.replaceAll("\n", " ")}`).join("\n\n") +
        `\n\n[Chorus] ${CHORUS.replaceAll("\n", " ")}`,
    ],
    ["a speech with anaphora", THINGS.map((thing) => `We will not rest until every child has a ${thing}.`).join(" ")],
    [
      "a glossary",
      THINGS.map((thing) => `**${thing}**: what the charter means by a ${thing}. See also the index.`).join("\n\n"),
    ],
    [
      "a FAQ whose answers close alike",
      [FERRY, OTHER, EMAIL]
        .map(
          (answer, index) => `## Question ${index}\n\n${answer} Write to the harbour office if you need to know more.`,
        )
        .join("\n\n"),
    ],
    [
      "minutes that record each vote in the same words",
      THINGS.map(
        (thing, index) =>
          `## Item ${index}\n\nThe board heard about the ${thing}.\n\nThe motion was proposed by the chair, seconded by the treasurer and carried.`,
      ).join("\n\n"),
    ],
    ["a bilingual text", `## Ferry\n## 渡轮\n\n${FERRY}\n\n${CHINESE}`],
    ["a table of like rows", `| Day | Open |\n|-|-|\n${times(60, "| Weekday | From nine to five |", "\n")}`],
    [
      "a checklist for each room",
      times(8, (index) => `## Room ${index}\n\n- [ ] Test the smoke alarm\n- [ ] Close and lock every window`),
    ],
    [
      "figures in like sentences",
      times(
        12,
        (index) =>
          `In week ${index} the north pier sold ${index + 310} tickets and took ${index + 920} euros in fares.`,
      ),
    ],
    ["a summary that repeats a sentence", `${FERRY.split(". ")[2]}\n\n${FERRY}\n\n${OTHER}`],
    ["a letter that first repeats the request", `> ${FERRY}\n\n${FERRY}\n\n${OTHER}`],
    ["two variants of an email", `## Formal\n\nDear Ms Reyes,\n\n${EMAIL}\n\n## Friendly\n\nHi Ana,\n\n${EMAIL}`],
    ["code", `Run this.\n\n\`\`\`\n${times(50, "await step(one, two, three);", "\n")}\n\`\`\``],
  ])("%s passes", async (_, text) => {
    expect(await failed(text)).toEqual([]);
  });
});

describe("unfinished text", () => {
  test.each([
    ["# Plan\n\n## Costs\n\n## Risks\n\nFew.", "document.empty-sections"],
    ["# Plan\n\nSail.\n\n## Costs\n\n<!-- later -->\n\n---\n", "document.empty-sections"],
    ["## A\n\n### Costs\n\n## B\n\nFew.", "document.empty-sections"],
    ["# Plan\nSail.\n## Costs\n## Risks\nFew.", "document.empty-sections"],
    ["# Plan\n\n## Aims\n## Costs\n## Risks\n\nFew.", "document.empty-sections"],
    ["# Plan\n\nSail.\n\n## Costs in 2026\n\n...\n\n## Risks\n\nFew.", "document.empty-sections"],
    ["# Plan\n\nThe main risk is that the", "document.cut-off"],
    ["The main risk is that a", "document.cut-off"],
    ["The main risk is that **the", "document.cut-off"],
    ["Das größte Risiko ist, dass die", "document.cut-off"],
    ["See [the council](notes/cou", "document.cut-off"],
    ["## Risks\n\nThe main risk is that the\n\n## Costs\n\nFew.", "document.cut-off"],
    [`${FERRY} The first thing to do would`, "document.cut-off"],
    ["- Fares stay level\n- The main risk is that the", "document.cut-off"],
    ["渡轮很准时。主要的风险在于", "document.cut-off"],
    ["Run this.\n\n```sh\nnpm run", "document.cut-off"],
  ])("%j fails %s", async (text, id) => {
    expect(await failed(text)).toEqual([id]);
  });

  test("a required heading needs text, also where a subtitle could stand", async () => {
    const text = "# Plan\n\n## What it will cost\n\n## Risks\n\nFew.";

    expect(await failed(text)).toEqual([]);
    expect(await failed(text, { clauses: { headings: ["What it will cost"] } })).toEqual(["document.empty-sections"]);
  });

  test.each([
    "# Plan\n\n### Spring\n\n## Costs\n\n### Fuel\n\nLittle.\n\n## Thank you!",
    "It sails.[^1]\n\n## Notes\n\n[^1]: On weekdays.",
    "## `sail(to)`\n## `sail(to, when)`\n\nSails.",
    "Thank you for the boat.\n\nWith best wishes,\nAna Reyes\n4 Quay Street",
    "the tide goes out\nand takes the light and",
    "Figure 2: the pier that the boats leave from",
    "## Options\n\nThe choice is between the\n\n- old boat\n- new boat",
    "We chose plan A",
    "# Changelog\n\n## [Unreleased]\n\n## 1.0.0\n\n- First release",
    "## 1. Term\n\nOne year.\n\n## 2. [Reserved]\n\n## 3. Intentionally omitted\n\n## 4. Law\n\nEnglish law.",
    "## Verse\n\nI left the quay\n\n## Chorus (repeat)",
    "# Ana Reyes\n## Engineer\n\n## Work\n\n### Mate\n\n### Acme, 2020–2024\n\nSailed.\n\n### BSc, Leeds, 2015",
    "# Minutes\n\n## 12 May 2026\n\n## Present\n\nAna and Bo",
    "## Article 1\n## Definitions\n\nA boat is a ferry.",
    "## Signature\n\n______________\n\n## Date\n\n______________",
    "- aber – but\n- weil, denn, da – because",
    "The app works. Staff can now sign in",
    "Der Laden öffnet um neun. Wir fangen dann pünktlich an",
    "We divide both sides. This leaves us with x = a",
    "So $\\hat{{x}} = x_{{n}}$ and $m![a][b]$.",
    "เรือข้ามฟากออกทุกชั่วโมง",
    "w1 w2 w3 w4 w5",
    "> ```\n> sail\n> ```\n\n- Then:\n\n  ~~~\n  moor\n  ~~~",
  ])("%j is finished", async (text) => {
    expect(await failed(text)).toEqual([]);
  });

  test("in a Word file, an equation fills a section and nothing does not", async () => {
    const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
    const heading = (text) => paragraph(text).replace("<w:r>", '<w:pPr><w:pStyle w:val="Heading2"/></w:pPr><w:r>');
    const equation = '<w:p><m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"/></w:p>';
    const body = [heading("Rate"), equation, heading("Costs"), heading("Risks"), paragraph("Few.")].join("");

    const checks = await checkAlone("plan.docx", { "plan.docx": docxOf(body) });

    expect(checks.flatMap(({ findings }) => findings)).toMatchObject([{ problem: expect.stringContaining('"Costs"') }]);
  });

  test("a template may have blanks, but nothing that was left for later", async () => {
    const placeholdersIn = async (text) =>
      (await check(text, { clauses: { placeholders: { min: 1 } } })).find(({ id }) => id === "document.placeholders");

    expect(await placeholdersIn("Dear [Customer name], it comes on [insert date].")).toMatchObject({ state: "passed" });
    expect((await placeholdersIn("Dear [Name],\n\nLorem ipsum dolor.\n\n[TODO: close]")).findings).toHaveLength(2);
  });
});

describe("pictures", () => {
  const files = {
    "out/my pier.png": picture(1),
    "top.png": picture(2),
    "out/empty.png": "",
    "out/cut.png": picture(1).subarray(0, 45),
    "out/text.png": "Hello",
  };

  test.each([
    ["![Sales](missing.png)", "does not exist"],
    ["![Sales](top.png)", "does not exist"],
    ["![Sales][s]\n\n[s]: missing.png", "does not exist"],
    ["<img alt='Sales' src=missing.png>", "does not exist"],
    ["![Sales][undefined]", "has no address"],
    ["![Sales](my pier.png)", "has no address"],
    ["![Sales](empty.png)", "is empty"],
    ["![Sales](text.png)", "is not a JPEG"],
    ["![Sales](cut.png)", "is cut off"],
    ["![Sales](attachment:top.png)", "is not among the attached pictures"],
    ["![Sales](https://a.example/sales.png)", "neither the viewer nor an export shows it"],
  ])("%j fails: %s", async (markdown, problem) => {
    const { findings } = (await check(`Sales.\n\n${markdown}`, { files })).find(
      ({ id }) => id === "document.broken-image",
    );

    expect(findings).toMatchObject([{ at: { line: 3 }, problem: expect.stringContaining(problem) }]);
  });

  test("pictures that are there pass, and are among the files judged", async () => {
    const text =
      "See ![A](my%20pier.png?v=2), ![B](../top.png) and ![C](/top.png), not `![D](d.png)`. <!-- <img src='e'> -->";

    const result = (await check(text, { files })).find(({ id }) => id === "document.broken-image");

    expect(result).toMatchObject({
      state: "passed",
      files: [{ path: PATH }, { path: "out/my pier.png" }, { path: "top.png" }],
    });
  });

  test("a picture without a description fails, also on the cover", async () => {
    expect(await failed("Sales.\n\n![A](/top.png) ![ ](/top.png)", { files })).toEqual(["document.alt-text"]);
    expect(await failed("---\ncover: attachment:a.png\n---\n\nSales.")).toContain("document.alt-text");
  });

  test("a picture on the web may stay when the user named it", async () => {
    expect(await failed("Our ![logo](https://a.example/l.png).", { brief: "Show https://a.example/l.png" })).toEqual(
      [],
    );
  });

  test("a lone file's pictures are looked for beside it, and those on the web are not looked at", async () => {
    const good = "See ![A](../top.png) and ![B](https://a.example/b.png).";

    expect(failedIn(await checkAlone(PATH, { ...files, [PATH]: good }))).toEqual([]);
    expect(failedIn(await checkAlone(PATH, { [PATH]: good }))).toEqual(["document.broken-image"]);
  });
});

describe("control characters", () => {
  test.each([
    "A\fB",
    "A\bB",
    "A\x1b[1mB",
    "Caf\ufffd",
    "So $a \times b$.",
    "So $\nu = 1$.",
    "So $\rho$.",
    "So $$a \neq b$$",
    "So $5\text{ kg}$.",
  ])("%j fails, in a project and alone", async (text) => {
    expect(await failed(text)).toEqual(["document.control-characters"]);
    expect(failedIn(await checkAlone(PATH, { [PATH]: text }))).toEqual(["document.control-characters"]);
  });

  test.each([
    "A family 👨‍👩‍👧, می\u200cخواهم, \u200fשלום\u200e and co\u00adop.\r\n\r\n- A\r\n\t- B\r\n",
    String.raw`So $\frac{a}{b} \times \nu$.`,
    "So\n\n$$\nu = 1\n$$",
    "From $5\tto $40, or\ne.g. $9.",
    "A lost character shows as `\ufffd`.",
  ])("%j passes", async (text) => {
    expect(await failed(text)).toEqual([]);
  });
});

describe("references without an address", () => {
  const STUDY = "Boarding is faster (Smith et al., 2021).\n\n## References\n\nSmith, J., Lee, K. (2021). Boarding.";

  test.each([
    "Boarding is faster (Smith et al., 2021).",
    "Boarding is faster (see Okoro, 2020).",
    "Smith and Lee (2019) disagree.",
    "Boarding is faster (Smith *et al.*, 2021).",
    "Smith *et al.* (2021) disagree.",
    "Boarding is faster (van der Berg et al., 2021).",
    "Es geht schneller (vgl. Müller et al., 2021).",
    "Boarding is faster.[^1]\n\n[^1]: Smith et al., 2021.",
    "Es geht schneller.\n\n## Quellen\n\n- Müller, J. (2021). Tempo.",
    "Okoro (2020) found no change.",
    "登船更快（王等，2021）。",
    "Boarding is faster [3].\n\n## References\n\n[3] J. Smith, Boarding, 2021.",
    "It sails.\n\n## References\n\n- The harbour yearbook",
  ])("%j is flagged, and does not block", async (text) => {
    const checks = await check(text);

    expect(failedIn(checks)).toEqual(["document.references"]);
    expect(verdictOf(checks).accepted).toBe(true);
  });

  test.each([
    "It opened (March 2021) for the games (London, 2012) and the World Cup (2022).",
    "Sales in France and Spain (2019) rose (Spring, 2020), as in *Romeo and Juliet* (1996).",
  ])("%j is not flagged", async (text) => {
    expect(await failed(text)).toEqual([]);
  });

  test("a stored source or the brief backs one", async () => {
    const context = await projectWith(STUDY);
    const parts = [{ locator: "", text: "By J. Smith and K. Lee, 2021." }];
    await context.sources.add({
      kind: "page",
      address: "https://a.example/",
      title: "A",
      mediaType: "text/html",
      parts,
    });

    expect(await documentKind.check(context)).toContainEqual(
      expect.objectContaining({ id: "document.references", state: "passed" }),
    );
    expect(await failed(STUDY, { brief: "Cite Smith's study of 2021." })).toEqual([]);
  });

  test("a lone file's are listed as not checked", async () => {
    expect(await checkAlone(PATH, { [PATH]: STUDY })).toContainEqual(
      expect.objectContaining({
        id: "document.references",
        state: "not-run",
        reason: expect.stringContaining("Smith et al."),
      }),
    );
  });
});
