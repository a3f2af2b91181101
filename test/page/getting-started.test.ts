import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { calls, says, startModel } from "../support/model-server.ts";
import { passingProbes } from "../support/probe-answers.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";
import { barriersOn, downloaded, useBrowser } from "./visitor.ts";

const visit = useBrowser();

/** Plans one task for any brief, writes post.md, and keeps to that. */
function plannerAndWriter() {
  const plan = { title: "Small teams", steps: postRequest().generator.steps };
  return startModel(
    passingProbes(({ name, turn }) => {
      if (name === "plan") return says(plan);
      return turn === 0 ? calls("files_write", { path: "post.md", content: POST }) : says("Written.");
    }),
  );
}

describe.runIf(installed.browser)("someone new to the studio", () => {
  test("goes from the first screen to a deliverable and its receipt without a terminal", async () => {
    const model = await plannerAndWriter();
    const localServers = [{ name: "Ollama", baseUrl: model.baseUrl, models: ["small"] }];
    const { page, press, reaches, stage } = await visit({ localServers });

    await page.goto("/");
    await page.getByLabel("Model in Ollama").waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await press("Connect");

    await page.getByLabel("Brief", { exact: true }).fill("A post on small teams.");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("We ship daily.") });
    expect(await barriersOn(page)).toEqual([]);
    await page.getByLabel("Brief", { exact: true }).press("Control+Enter");

    await reaches("Done");
    await stage.getByText("each change is easy to read").waitFor();
    expect(await page.getByRole("region", { name: "Sources" }).innerText()).toMatch(/notes\.txt\s+Attached file/);
    expect(await barriersOn(page)).toEqual([]);
    const zip = await downloaded(page, () => press("Download"));
    expect(zip.name).toBe("handover-small-teams.zip");
    expect(Object.keys(unzipSync(zip.bytes))).toEqual(expect.arrayContaining(["post.md", "receipt.json"]));
  });

  test("sees only a sign-in until the right token is given", async () => {
    const { page, press } = await visit({
      model: await writerOf(),
      env: { HANDOVER_TOKEN: "a-long-token-for-this-test" },
    });

    await page.goto("/");
    await page.getByLabel("Access token").fill("a-guess");
    await press("Sign in");
    await page.getByRole("alert").waitFor();
    expect(await page.getByRole("navigation").count()).toBe(0);

    await page.getByLabel("Access token").fill("a-long-token-for-this-test");
    await press("Sign in");
    await page.getByLabel("Brief", { exact: true }).waitFor();
    await page.reload();
    await page.getByLabel("Brief", { exact: true }).waitFor();
  });

  test("can try a key before saving it, and is never shown it again", async () => {
    const model = await startModel(() => says("Hello."));
    const { page, press, settings } = await visit({ colorScheme: "dark", viewport: { width: 390, height: 800 } });
    await page.goto("/settings");

    await page.getByLabel("Endpoint", { exact: true }).fill(model.baseUrl);
    await page.getByLabel("API key").fill("sk-secret-value");
    await page.getByLabel("Default model").fill("small");
    await press("Test the cheap model");
    await page.locator(".test-steps").waitFor();
    expect(model.requests[0].headers.authorization).toBe("Bearer sk-secret-value");
    expect(settings.current().endpoint).toBeNull();
    expect(await barriersOn(page)).toEqual([]);

    await press("Save");
    await page.getByPlaceholder("Saved. Type here to replace it.").waitFor();
    expect(settings.current().endpoint).toMatchObject({ apiKey: "sk-secret-value" });
    expect(await page.content()).not.toContain("sk-secret-value");
  });

  test("fills in a generator's form, and edits the plan and its contract before any work is done", async () => {
    const model = await writerOf();
    const { page, press, reaches, studio } = await visit({ model });
    await page.goto("/");

    await page.getByRole("button", { name: /^Blog post/ }).click();
    await page.getByLabel("Audience").fill("new managers");
    await page.getByLabel("Brief", { exact: true }).fill("A post on small teams.");
    await page.getByRole("switch", { name: "Review plan" }).click();
    await press("Plan it");
    await reaches("Waiting for you");
    expect(model.requests).toEqual([]);
    expect(await barriersOn(page)).toEqual([]);

    await page.getByLabel("Fewest words").fill("10");
    await press("Remove task 2");
    await press("Start the work");

    await reaches("Done");
    const { tasks, contracts } = await studio.projects.get(page.url().split("/").at(-1));
    expect(tasks.map(({ key }) => key)).not.toContain("outline");
    expect(contracts.at(-1).length.min).toBe(10);
    expect(model.requests.some(({ text }) => text.includes("new managers"))).toBe(true);
  });

  test.runIf(installed.office)(
    "is told before any money is spent that a deck needs a vision model, and can go on without",
    async () => {
      const model = await writerOf();
      const { page, press, studio } = await visit({ model });
      await page.goto("/?generator=slide-deck");
      await page.getByLabel("Brief", { exact: true }).fill("Five slides on small teams.");
      await page.getByRole("switch", { name: "Review plan" }).click();

      await press("Plan it");
      await page.getByRole("alert").getByText("vision model").first().waitFor();
      expect(model.requests).toEqual([]);
      await press("Go on without that review");

      await page.getByText("The vision review is waived").first().waitFor();
      expect((await studio.projects.list()).items).toHaveLength(1);
    },
  );

  test("finds a project by keyboard, renames it, finds its file and deletes it", async () => {
    const { page, press, run, studio } = await visit({ model: await writerOf() });
    await run({ ...postRequest(), title: "Quarterly letter" });
    await page.goto("/files");
    await page.getByRole("button", { name: /post\.md/ }).click();
    await page.getByRole("dialog").getByText("each change is easy to read").waitFor();
    await page.keyboard.press("Escape");

    await page.keyboard.press("Control+k");
    await page.keyboard.type("quarterly");
    expect(await page.getByRole("combobox").inputValue()).toBe("quarterly");
    await page.getByRole("option", { name: /^Quarterly letter/, selected: true }).waitFor();
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "More actions" }).press("Enter");
    await page.getByRole("menuitem", { name: "Rename" }).press("Enter");
    await page.getByLabel("Title").fill("Annual letter");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Annual letter" }).waitFor();

    await press("More actions");
    await page.getByRole("menuitem", { name: "Delete" }).click();
    await press("Delete");
    await page.getByText("Nothing handed over yet").waitFor();
    expect((await studio.projects.list()).items).toEqual([]);
  });
});
