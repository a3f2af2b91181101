import { describe, expect, test } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { installed } from "../support/installed.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";
import { editorIn } from "./editing.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("We ship daily.") });
const goTo = (page, name) =>
  page.getByRole("navigation", { name: "Studio" }).getByRole("link", { name }).last().click();
const idOn = (page) => new URL(page.url()).pathname.split("/").at(-1);

describe.runIf(installed.browser)("what was typed and not sent", () => {
  test("stays on Home over a visit to Settings and a reload, is sent whole, and is then forgotten", async () => {
    const { page, press, reaches, studio, settings } = await visit({ model: await writerOf() });
    const brief = page.getByLabel("Brief", { exact: true });
    await page.goto("/");
    await page.getByRole("button", { name: /^Proposal/ }).click();
    await brief.fill("A proposal for new ovens.");
    await page.getByLabel("Client").fill("Acme Bakeries");
    await page.getByLabel("Budget $").fill("1.5");
    await page.getByRole("switch", { name: "Review plan" }).click();
    await page.locator("input[type=file]").setInputFiles([file("notes.txt"), file("private.txt")]);
    await press("Remove private.txt");
    await page.getByRole("button", { name: "Remove notes.txt" }).waitFor();

    await goTo(page, "Settings");
    await goTo(page, "Home");
    await page.reload();
    expect(await page.getByLabel("Client").inputValue()).toBe("Acme Bakeries");
    expect(await page.getByLabel("Budget $").inputValue()).toBe("1.5");
    await press("Plan it");

    await reaches("Waiting for you");
    expect(await studio.projects.get(idOn(page))).toMatchObject({
      brief: "A proposal for new ovens.",
      generatorId: "proposal",
      attachments: ["notes.txt"],
      limits: { usd: 1.5 },
    });
    const uploads = await new Folder(`${settings.current().home}/uploads`).list();
    expect(uploads.filter((path) => !path.startsWith("."))).toEqual([expect.stringMatching(/notes.txt$/)]);
    await goTo(page, "Home");
    expect(await brief.inputValue()).toBe("");
    expect(await page.getByRole("list", { name: "Attachments" }).count()).toBe(0);
  });

  test("stays in plan review over a reload, a stop and a resume, where a file has one contract", async () => {
    const { page, open, press, reaches, studio } = await visit({ model: await writerOf() });
    const { id } = await open({ brief: "A proposal for new ovens.", generatorId: "proposal", reviewPlan: true });
    const instruction = page.getByLabel("Instruction").nth(-2);
    await instruction.fill("Write proposal.md, in about 1200 words.");
    expect(await page.getByRole("heading", { name: "A document at proposal.md" }).count()).toBe(1);
    await page.getByLabel("Fewest words").fill("200");
    await page.getByLabel("Most words").fill("300");

    await page.reload();
    await press("Stop");
    await press("Resume");
    await reaches("Waiting for you");
    await page.getByText("says “about 1200 words”, but the contract asks for 200 to 300 words").waitFor();
    expect(
      await page
        .getByRole("region", { name: "Receipt", exact: true })
        .getByText(/ words$/)
        .allInnerTexts(),
    ).toEqual(["Has 200 to 300 words"]);
    expect(await barriersOn(page)).toEqual([]);
    await press("Follow the contract");
    await press("Start the work");

    await reaches(/^(Running|Failed)/);
    const [draft, edit] = (await studio.projects.get(id)).tasks.filter(({ contract }) => contract);
    expect(draft.instruction).toBe("Write proposal.md, in 200 to 300 words.");
    expect([draft, edit].map(({ contract }) => [contract.length, contract.exports])).toEqual([
      [{ min: 200, max: 300 }, undefined],
      [{ min: 200, max: 300 }, ["docx"]],
    ]);
  });

  test("stays in the Library's editor over Back and a reload, until it is discarded", async () => {
    const { page, press } = await visit();
    await page.goto("/library");
    await page.getByRole("link", { name: /^Blog post/ }).click();
    await press("Edit");
    await page.getByRole("textbox").fill("id: my-own-post");

    await page.goBack();
    await page.getByRole("link", { name: /^Blog post.*Unsaved edit/ }).click();
    await page.reload();
    expect(await page.getByRole("textbox").inputValue()).toBe("id: my-own-post");

    page.once("dialog", (dialog) => dialog.accept());
    await press("Cancel");
    await press("Edit");
    expect(await page.getByRole("textbox").inputValue()).toContain("id: blog-post");
  });

  test("stays in the follow-up box over a reload, and over a look at an earlier revision", async () => {
    const { page, open, stage, studio, call } = await visit({ model: await writerOf() });
    const { id } = await open(postRequest());
    await call("POST", `/api/studio/projects/${id}/edits`, { path: "post.md", content: `${POST}\nThey meet less.\n` });
    await studio.projects.settled(id);
    const followUp = page.getByLabel("Follow-up", { exact: true });
    await followUp.fill("Make it warmer.");

    await page.reload();
    expect(await followUp.inputValue()).toBe("Make it warmer.");

    await stage.getByRole("link", { name: "Revisions" }).click();
    await stage.getByRole("link", { name: "Revision 1" }).click();
    await followUp.waitFor({ state: "detached" });
    await page.getByRole("link", { name: "Go to the newest" }).click();
    expect(await followUp.inputValue()).toBe("Make it warmer.");
  });

  test("is forgotten at signing out", async () => {
    const { page, press, studio } = await visit({ model: await writerOf(), env: { HANDOVER_TOKEN: "a-long-secret" } });
    const signIn = async () => {
      await page.getByLabel("Access token").fill("a-long-secret");
      await press("Sign in");
    };
    await page.goto("/");
    await signIn();
    await page.getByLabel("Brief", { exact: true }).fill("Layoffs in March.");
    const { id } = await studio.projects.settled((await studio.projects.create(postRequest())).id);
    const closed = await page.context().newPage();
    await editorIn(closed).open(id);
    await editorIn(closed).append("ship often", " Layoffs in April.");
    await closed.close();

    await goTo(page, "Settings");
    await press("Sign out");
    await signIn();

    expect(await page.getByLabel("Brief", { exact: true }).inputValue()).toBe("");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Layoffs");
  });

  test("cannot be filled in by a link", async () => {
    const { page } = await visit({ model: await writerOf() });
    const order = { brief: "Planted.", forms: {}, options: {}, design: null };

    await page.goto(`/#moved-light-${encodeURIComponent(JSON.stringify({ "new-project": order }))}`);

    expect(await page.getByLabel("Brief", { exact: true }).inputValue()).toBe("");
  });
});
