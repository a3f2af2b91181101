import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { Folder } from "../../src/store/folder.ts";
import { installed } from "../support/installed.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { useBrowser } from "./visitor.ts";

const visit = useBrowser();

describe.runIf(installed.browser)("the page", () => {
  test("refuses a form's blank field by its label, and takes an empty box for no", async () => {
    const model = await writerOf();
    const { page, press, reaches, settings } = await visit({ model });
    const { generator } = postRequest();
    generator.steps[0].instruction = "Write post.md. Urgent: {{inputs.urgent}}.";
    const properties = { item: { type: "string", title: "Product" }, urgent: { type: "boolean", title: "Urgent" } };
    const inputs = { type: "object", required: ["item", "urgent"], properties };
    await new Folder(settings.current().home).write("generators/post.yaml", stringify({ ...generator, inputs }));
    await page.goto("/?generator=post");

    await page.getByLabel("Product").fill("   ");
    await page.getByLabel("Brief", { exact: true }).fill("Announce it.");
    await press("Start");
    expect(await page.getByRole("alert").innerText()).toMatch(/^Product needs an answer\.\s+Correct that in the form/);

    await page.getByLabel("Product").fill("Kettle");
    await page.getByLabel("Brief", { exact: true }).fill("");
    await press("Start");
    await reaches("Done");
    expect(await page.getByRole("heading", { level: 1 }).first().innerText()).toBe("Post: Kettle");
    expect(model.requests[0].last).toContain("Urgent: false.");
  });

  test("names its own buttons and places in advice, where the API names commands", async () => {
    const { page, press, get } = await visit({ model: await writerOf(), env: { HANDOVER_TOKEN: "a-long-secret" } });
    await page.goto("/projects/p_nothere");

    await page.getByLabel("Access token").fill("a-guess");
    await press("Sign in");
    expect(await page.getByRole("alert").innerText()).toMatch(/^That is not the token\.\s+Enter .* press Sign in\.$/);

    await page.getByLabel("Access token").fill("a-long-secret");
    await press("Sign in");
    await page.getByText("Your projects are listed on Home.").waitFor();
    const answer = await get("/api/studio/projects/p_nothere", { authorization: "Bearer a-long-secret" });
    expect(answer.json().fix).toContain("handover list");
  });
});
