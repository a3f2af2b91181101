import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { startStandIn } from "../support/apps.ts";
import { installed } from "../support/installed.ts";
import { calls, says, startModel, together } from "../support/model-server.ts";
import { HEIC } from "../support/photos.ts";
import { oneStep } from "../support/studio.ts";
import { page as article, startWeb } from "../support/web-server.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";
import { barriersOn, downloaded, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle cx="4" cy="4" r="4"/></svg>';

describe.runIf(installed.browser)("the viewers", () => {
  test("keep script in Markdown as text, and load no picture from outside the project", async () => {
    const outside = await startStandIn("seen");
    const post = [
      POST,
      "<script>window.ran = true</script>",
      "It held 10<sup>6</sup> in a List<String> at <del>40</del>25.<!-- unseen -->",
      '<img src="x" onerror="window.ran = true">',
      "[A link](javascript:window.ran=true)",
      `![A tracker](${outside.url}pixel.png) ![Another](//${outside.host}/pixel.png) ![A dot](art/dot.svg)`,
      "```chart\ntype: bar\ntitle: <script>window.ran = true</script>\n\n| Team | Ships |\n|---|---|\n| Small | 9 |\n```",
    ].join("\n\n");
    const { page, run, stage } = await visit({ model: await writerOf({ "post.md": post, "art/dot.svg": DOT }) });
    const { id } = await run(postRequest());

    await page.goto(`/projects/${id}?output=post.md`);
    await stage.locator("figure svg").waitFor();

    expect(await stage.innerText()).toContain("<script>window.ran = true</script>");
    expect(await stage.locator("article p", { hasText: "It held" }).innerHTML()).toBe(
      "It held 10<sup>6</sup> in a List&lt;String&gt; at <del>40</del>25.",
    );
    expect(await stage.locator("article script, article a").count()).toBe(0);
    await expect
      .poll(() => stage.locator("article img").evaluateAll((all) => all.map((each) => each.naturalWidth)))
      .toEqual([8]);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(outside.requests).toEqual([]);
  });

  test("show an attached photo upright, also as the cover, in a format that the browser cannot read", async () => {
    const post = `---\ncover: ![The cover](attachment:shed.heic)\n---\n\n${POST}\n![The shed](attachment:shed.heic)\n`;
    const { page, open, stage, studio } = await visit({ model: await writerOf({ "post.md": post }) });
    await open({ ...postRequest(), attachments: [(await studio.uploads.add("shed.heic", Readable.from([HEIC]))).id] });

    await expect
      .poll(() => stage.locator("article img").evaluateAll((all) => all.map((one) => [one.alt, one.naturalHeight])))
      .toEqual([
        ["The cover", 128],
        ["The shed", 128],
      ]);
    expect(await page.locator("article").innerText()).not.toContain("attachment:");
  });

  test("typeset mathematics, keep what is not, and lay Hebrew out from the right", async () => {
    const maths = "For $5 and $40, $x^2$ or $\\href{javascript:1}{y}$.\n\n$$\n\\frac{a}{b}\n$$";
    const files = { "post.md": `${POST}\n\n${maths}`, "hebrew.md": "Excel מראה שהמכירות בצפון עלו השנה." };
    const { page, run, stage } = await visit({ model: await writerOf(files) });
    const { id } = await run(postRequest());

    await page.goto(`/projects/${id}?output=post.md`);
    await stage.locator("article math[display=block] mfrac").waitFor();

    expect(await stage.locator("article p", { hasText: "For $5 and $40" }).locator("msup").count()).toBe(1);
    expect(await stage.locator("article code[title*='cannot be typeset']").innerText()).toContain("\\href");
    await page.goto(`/projects/${id}?output=hebrew.md`);
    expect(await stage.locator("article", { hasText: "Excel" }).getAttribute("dir")).toBe("rtl");
  });

  test("run a page's script apart from the studio, and show tables, JSON and Word files", async () => {
    const files = {
      "post.md": POST,
      "page.html": "<!doctype html><body><script>document.body.append('My origin is ' + origin)</script>",
      "teams.csv": "Team;Ships\nSmall;9\n",
      "teams.json": '{"small":{"ships":9}}',
    };
    const { page, open, stage } = await visit({ model: await writerOf(files) });
    await open(postRequest({ exports: ["docx"] }));
    const show = (name) => page.getByRole("region", { name: "Outputs" }).getByRole("link", { name }).click();

    await show("page.html");
    await stage.frameLocator("iframe").getByText("My origin is null").waitFor();
    await show("teams.csv");
    await stage.getByRole("cell", { name: "Small" }).waitFor();
    await show("teams.json");
    await stage.getByText('"ships": 9').waitFor();
    await show("post.docx");
    await stage.getByText("each change is easy to read").waitFor();

    await page.getByRole("region", { name: "Outputs" }).getByRole("button", { name: "Save as: teams.csv" }).click();
    const sheet = await downloaded(page, () => page.getByRole("menuitem", { name: ".xlsx" }).click());
    expect([sheet.name, sheet.bytes.subarray(0, 2).toString()]).toEqual(["teams.xlsx", "PK"]);
  });

  test("open a citation on the stored passage behind its own sentence, and list what could not be read", async () => {
    const [cycle, size] = [
      "Teams of five released a change every 2 days on average.",
      "The median review covered 140 lines of code.",
    ];
    const filler =
      "The survey ran for a year, and its method is described at length in an appendix that anyone may ask for.";
    const web = await startWeb({
      "/survey": article("The survey", cycle, filler, filler, filler, size),
      "/closed": { status: 403 },
    });
    const post = `# Teams\n\nTeams of five released a change every 2 days.[^1] The median review covered 140 lines.[^1]\n\n[^1]: [The survey](${web.url("/survey")})\n`;
    const model = await startModel(
      together(...["/survey", "/closed"].map((path) => calls("web_fetch", { url: web.url(path) }))),
      calls("files_write", { path: "post.md", content: post }),
      says("Written."),
    );
    const env = { HANDOVER_SEARCH: "searxng", SEARXNG_URL: web.origin, HANDOVER_FETCH_ALLOW: web.host };
    const { page, open, stage } = await visit({ model, env });
    await open(
      oneStep(
        { kind: "document", path: "post.md" },
        { key: "research", role: "researcher", skills: ["web.fetch", "files.write"] },
      ),
    );

    await stage.locator("[data-footnote-ref]").last().click();

    const passage = page.getByRole("dialog", { name: "The survey" });
    expect(await passage.locator("mark").innerText()).toContain(size);
    expect(await passage.locator("mark").innerText()).not.toContain(cycle);
    expect(await passage.innerText()).toMatch(/127\.0\.0\.1:\d+\/survey[\s\S]*Stored \d/);
    expect(await barriersOn(page)).toEqual([]);
    await page.keyboard.press("Escape");
    expect(await page.getByRole("listitem").filter({ hasText: "Not read" }).innerText()).toContain(web.url("/closed"));
  });

  test("open a computed figure on its row, with the query that gave it", async () => {
    const sql = "SELECT Region, SUM(Sales) AS Total FROM sales GROUP BY Region";
    const model = await startModel(({ turn, text }) => {
      const content = `# Sales\n\nThe West sold [70 bicycles](${/query:[0-9a-f]{8}/.exec(text.split(sql).at(-1))}).\n`;
      return (
        [calls("tables_query", { sql }), calls("files_write", { path: "post.md", content })][turn] ?? says("Done.")
      );
    });
    const { page, open, stage, studio } = await visit({ model });
    const sales = await studio.uploads.add("sales.csv", Readable.from("Region,Sales\nEast,50\nWest,30\nWest,40\n"));
    const request = oneStep({ kind: "document", path: "post.md" }, { skills: ["tables.query", "files.write"] });
    await open({ ...request, attachments: [sales.id] });

    await stage.getByText("70 bicycles").click();

    const passage = page.getByRole("dialog");
    await passage.getByText(sql).waitFor();
    expect(await passage.locator("td mark").allInnerTexts()).toEqual(["West", "70"]);
    expect(await barriersOn(page)).toEqual([]);
  });

  test("say plainly that an app was never built, and how to run it", async () => {
    const files = {
      "my app/package.json": '{ "dependencies": { "react": "^19" } }',
      "my app/src/App.tsx": "export default function App() {}",
    };
    const { page, run, press, stage } = await visit({ model: await writerOf(files) });
    const { id } = await run(oneStep({ kind: "files", maxRepairs: 0 }));

    await page.goto(`/projects/${id}?output=my app`);

    await stage.getByText("No build log was recorded for this run").waitFor();
    expect(await stage.innerText()).toMatch(
      /never built, so there is nothing to run here\s+2 files were written[\s\S]*cd '.\/my app'\nnpm install\nnpm run dev/,
    );
    await press("Read the source");
    await stage.getByText("function App").waitFor();
  });

  test.runIf(installed.office)(
    "mark a rejected deck as a draft, and turn its slides by keyboard, clicker and tap",
    async () => {
      const source = readFileSync(new URL("../../examples/deck/repair-cafe.md", import.meta.url), "utf8")
        .split(/^(?=## )/m)
        .slice(0, 3)
        .join("");
      const model = await startModel(
        calls("files_write", { path: "deck.md", content: source }),
        calls("deck_build", { source: "deck.md", purpose: "final" }),
        says("Built."),
      );
      const { page, open, stage } = await visit({ model });
      await open(
        oneStep(
          { kind: "deck", terms: ["submarine"], visionReview: false, maxRepairs: 0 },
          { skills: ["files.write", "deck.build"] },
        ),
      );

      await stage.getByRole("link", { name: "Open deck.pptx" }).click();
      await stage.getByText("This has not been accepted").waitFor();
      await stage.getByRole("region", { name: "Slides" }).getByRole("button").first().press("ArrowRight");

      await stage.getByRole("img", { name: /^Slide 2:/ }).waitFor();
      expect(page.url()).toContain("slide=2");
      expect(await barriersOn(page)).toEqual([]);

      await stage.getByRole("button", { name: "Full screen" }).click();
      await page.locator(".slide:fullscreen:focus").waitFor();
      await page.keyboard.press("PageUp");
      await stage.getByRole("img", { name: /^Slide 1:/ }).click();
      await stage.getByRole("img", { name: /^Slide 2:/ }).waitFor();
      await page.keyboard.press("Space");
      await stage.getByRole("img", { name: /^Slide 3:/ }).waitFor();
      await page.evaluate(() => document.exitFullscreen());

      await stage.getByRole("button", { name: "Download draft" }).click();
      expect(
        (await downloaded(page, () => page.getByRole("menuitem", { name: "deck.DRAFT.pptx" }).click())).name,
      ).toMatch(/draft/i);
    },
  );
});
