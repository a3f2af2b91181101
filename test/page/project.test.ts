import { describe, expect, test } from "vitest";
import { words } from "../runs/scripts.ts";
import { installed } from "../support/installed.ts";
import { calls, says, stalls, startModel, startModelWith } from "../support/model-server.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();
const writes = (content) => calls("files_write", { path: "post.md", content });

describe.runIf(installed.browser)("the project page", () => {
  test("puts a failed contract in the preview's place, links into the draft, and lets the user accept it", async () => {
    const model = await writerOf({ "post.md": `${POST}\nLorem ipsum dolor sit amet.\n` });
    const { page, open, press, reaches, stage } = await visit({
      model,
      colorScheme: "dark",
      viewport: { width: 390, height: 800 },
    });
    await open(postRequest());

    await reaches(/^Failed · 1 of \d+ checks$/);
    expect(await stage.innerText()).not.toContain("easy to read");
    await stage.getByText("Not met", { exact: true }).waitFor();
    const first = page.getByRole("region", { name: "Checks" }).locator("details").first();
    expect(await first.getAttribute("open")).toBe("");
    await page.getByRole("region", { name: "Events" }).getByText("Failed:").first().waitFor({ state: "attached" });
    expect(await barriersOn(page)).toEqual([]);

    await first.getByRole("link", { name: "post.md, line 5" }).click();
    await page.reload();
    expect(await stage.locator(".marked").innerText()).toBe("Lorem ipsum dolor sit amet.");

    await press("Accept this finding");
    await press("Accept");
    await reaches(/^Done · .*1 waived$/);
    await page.getByText("Waived by you").waitFor();
  });

  test("turns an answered decision into a revision, which can be compared and undone", async () => {
    const ambiguity = { question: "Who is it for?", options: ["Managers", "Engineers"] };
    const model = await startModel(({ name, turn, text }) => {
      const decided = text.includes("Managers");
      if (name === "reading")
        return says({ verdict: "pass", summary: "Short and clear.", ambiguity: decided ? null : ambiguity });
      if (name)
        return says({
          steps: [{ key: "aim", title: "Aim it", instruction: "For Managers.", skills: ["files.write"] }],
        });
      return turn === 0 ? writes(decided ? POST.replace("read", "approve") : POST) : says("Written.");
    });
    const { page, run, press, stage } = await visit({ model, env: { HANDOVER_READING: "on" } });
    const { id } = await run(postRequest());

    await page.goto("/");
    await press("Managers");
    await page.getByText("Who is it for?").waitFor({ state: "detached" });
    await page.goto(`/projects/${id}`);
    await stage.getByText("easy to approve").waitFor();
    expect(await page.getByRole("region", { name: "The reviewer's reading" }).innerText()).toMatch(
      /Opinion\s+Short and clear/,
    );

    await stage.getByRole("link", { name: "Revisions" }).click();
    expect([await stage.locator("del").innerText(), await stage.locator("ins").innerText()]).toEqual([
      "read",
      "approve",
    ]);
    expect(await barriersOn(page)).toEqual([]);
    await press("Restore revision 1");
    await page.getByRole("region", { name: "Receipt", exact: true }).getByText("Revision 3").waitFor();
    await stage.getByText("easy to read").waitFor();
  });

  test("shows the draft as it grows, and loses or repeats no event over a reload and a dropped connection", async () => {
    const draft = `${POST}\n${words(60)}`;
    const model = await startModel(stalls(writes(draft)), writes(draft), says("Written."));
    const { page, app, studio, press, reaches, stage } = await visit({ model });
    const { id } = await studio.projects.create(postRequest());

    await page.goto(`/projects/${id}`);
    await stage.getByText("easy to read").waitFor();
    await page.reload();
    await stage.getByText("easy to read").waitFor();
    expect(await barriersOn(page)).toEqual([]);

    app.server.closeAllConnections();
    await page.getByText("The connection to the studio was lost").waitFor();
    await studio.projects.pause(id);
    await reaches("Paused");
    await press("Resume");
    await reaches("Done");

    const events = await studio.events.list(id);
    const trace = page.getByRole("region", { name: "Trace", exact: true });
    await trace.locator("header").getByText(`${events.length} events`).waitFor();
    await page.getByLabel("Search the trace").fill("status");
    const shown = () => trace.locator(".trace-event .grow").allInnerTexts();
    const statuses = events.filter(({ kind, message, detail }) => /status/i.test(`${kind} ${message} ${detail}`));
    await expect.poll(async () => (await shown()).sort()).toEqual(statuses.map(({ message }) => message).sort());
  });

  test("resumes a run that reached its budget with a higher one", async () => {
    const model = await startModelWith({ cost: 0.5 }, ({ turn }) => (turn === 0 ? writes(POST) : says("Written.")));
    const { page, open, press, reaches, studio } = await visit({ model });
    const { id } = await open({ ...postRequest(), budget: 0.25 });

    await reaches("Over budget");
    await press("Raise the budget");
    await page.getByLabel("New budget, in dollars").fill("4");
    await press("Resume");

    await reaches("Done");
    expect((await studio.projects.get(id)).limits.usd).toBe(4);
  });

  test("checks an edit made on the page, and keeps the accepted revision as the hand-over when it fails", async () => {
    const { page, open, press, reaches, stage } = await visit({ model: await writerOf() });
    await open(postRequest({ terms: ["ship"] }));

    await stage.getByRole("link", { name: "Edit" }).click();
    await page.getByLabel("Markdown of post.md").fill(POST.replace("ship", "release"));
    await page.reload();
    await press("Save and check");

    await reaches("Failed");
    await page.getByRole("link", { name: "Open revision 1" }).click();
    await stage.getByText("Small teams ship often").waitFor();
    expect(await page.getByLabel("Follow-up", { exact: true }).count()).toBe(0);
  });
});
