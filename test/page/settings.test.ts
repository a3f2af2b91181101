import { describe, expect, test } from "vitest";
import { PROVIDERS } from "../../src/core/providers.ts";
import { installed } from "../support/installed.ts";
import { startModel } from "../support/model-server.ts";
import { passingProbes } from "../support/probe-answers.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();

/** The Settings page, with a local endpoint, its key and two models saved. */
async function settingsPage() {
  const model = await startModel(passingProbes());
  const visitor = await visit();
  const { page, press, settings } = visitor;
  settings.save({ baseUrl: model.baseUrl, apiKey: "sk-first", model: "small", visionModel: "eyes" });
  await page.goto("/settings");
  const save = async () => {
    await press("Save");
    await page.getByText("You have unsaved changes.").waitFor({ state: "detached" });
  };
  return { ...visitor, model, save, field: (label) => page.getByLabel(label, { exact: true }) };
}

describe.runIf(installed.browser)("on the Settings page", () => {
  test("another address is tested and saved with the models on show, and going back finds the key", async () => {
    const other = await startModel(passingProbes());
    const { page, field, press, save, settings, model } = await settingsPage();

    await field("Endpoint").fill(other.baseUrl);
    expect(await field("API key").getAttribute("placeholder")).toBe("None for this endpoint");
    await press("Test the cheap model");
    await page.getByText(`small answers at ${other.baseUrl}`).waitFor();
    expect(other.requests[0].headers.authorization).toBeUndefined();
    await save();
    expect(settings.current()).toMatchObject({
      endpoint: { baseUrl: other.baseUrl, apiKey: undefined },
      models: { cheap: "small", vision: "eyes" },
    });

    await field("Endpoint").fill(model.baseUrl);
    expect(await field("API key").getAttribute("placeholder")).toMatch(/^Saved/);
    await save();
    expect(settings.current().endpoint.apiKey).toBe("sk-first");
  });

  test("another provider starts from its own models, and the one that was left is kept until it is forgotten", async () => {
    const { page, field, press, save, settings, model } = await settingsPage();
    const { host } = new URL(model.baseUrl);

    await field("Provider").selectOption("anthropic");
    expect([await field("Endpoint").inputValue(), await field("Default model").inputValue()]).toEqual(["", ""]);
    await field("API key").fill("sk-ant-second");
    await field("Longest reply, in tokens").fill("8000");
    await save();
    expect(settings.current()).toMatchObject({
      endpoint: { baseUrl: PROVIDERS.anthropic.baseUrl, apiKey: "sk-ant-second" },
      models: PROVIDERS.anthropic.models,
      maxOutputTokens: 8000,
    });
    expect(await barriersOn(page)).toEqual([]);

    await press(`Use ${host}`);
    expect(await field("Vision model").inputValue()).toBe("eyes");
    await press("Discard");
    await press(`Forget ${host}`);
    await page.getByRole("region", { name: "Other endpoints" }).waitFor({ state: "detached" });
    expect(settings.current().secrets).toEqual(["sk-ant-second"]);
  });

  test("a key and a model that were typed for one endpoint do not go to one that is then connected", async () => {
    const other = await startModel(passingProbes());
    const { page, field, press, save, settings } = await settingsPage();
    settings.save({ model: null });
    await page.reload();
    await field("API key").fill("for-first");
    await field("Cheap model").fill("of-first");
    await field("Dollars for each revision").fill("3");

    await page.getByRole("link", { name: "Home" }).first().click();
    await field("Model").fill("of-other");
    await field("Endpoint").fill(other.baseUrl);
    await field("API key").fill("for-other");
    await press("Connect");
    await page.getByText(/^Connected to/).waitFor();
    await page.getByRole("link", { name: "Settings" }).click();
    await press("Test the cheap model");
    await page.locator(".test-steps").waitFor();
    await save();

    expect(JSON.stringify(other.requests)).not.toMatch(/for-first|of-first/);
    expect(settings.current()).toMatchObject({
      endpoint: { baseUrl: other.baseUrl, apiKey: "for-other" },
      models: { cheap: "of-other" },
      limits: { usd: 3 },
    });
  });

  test("what is typed stays with its endpoint when another tab puts another in use", async () => {
    const other = await startModel(passingProbes());
    const { page, field, press, save, settings, model } = await settingsPage();
    const savedElsewhere = { baseUrl: other.baseUrl, apiKey: "for-other", model: "of-other" };
    await field("API key").fill("sk-typed");
    await field("Cheap model").fill("tiny");

    settings.save(savedElsewhere);
    await press("Test the cheap model");
    await page.getByText(`tiny answers at ${model.baseUrl}`).waitFor();
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    expect(await field("Endpoint").inputValue()).toBe(model.baseUrl);
    await save();

    expect(other.requests).toEqual([]);
    expect(settings.values().values).toMatchObject({ cheapModel: "tiny", otherEndpoints: [savedElsewhere] });
  });

  test("a local address under a hosted provider is told to change Provider, which keeps what was typed", async () => {
    const local = await startModel(passingProbes());
    const { page, field, press, settings } = await settingsPage();
    settings.save({ provider: "openrouter", apiKey: "sk-or-saved" });
    await page.reload();
    await field("Endpoint").fill(local.baseUrl);
    await field("Default model").fill("qwen");

    await press("Test the cheap model");
    await page.getByText("set Provider to OpenAI-compatible").waitFor();
    await field("API key").fill("sk-or-typed");
    await field("Provider").selectOption("compatible");
    await press("Test the cheap model");

    await page.getByText(`qwen answers at ${local.baseUrl}`).waitFor();
    expect(local.requests[0].headers.authorization).toBeUndefined();
  });

  test("a reload keeps a provider with its own address, whose query is not in the browser's storage", async () => {
    const { page, field, settings, model } = await settingsPage();
    const azure = "https://acme.openai.azure.com/openai?api-version=preview";
    settings.save({ provider: "azure", baseUrl: azure, model: "ours" });
    settings.save({ baseUrl: model.baseUrl });
    const reloaded = async () => {
      expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/preview|hunter2/);
      await page.reload();
      return [await field("Provider").inputValue(), await field("Endpoint").inputValue()];
    };
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();

    await field("Provider").selectOption("azure");
    expect(await reloaded()).toEqual(["azure", azure]);
    await field("Endpoint").fill("https://bob:hunter2@other.openai.azure.com/openai?api-version=preview");
    expect(await reloaded()).toEqual(["azure", "https://other.openai.azure.com/openai"]);
  });

  test("signing out with a typed key does not ask whether to stay", async () => {
    const { page, press } = await visit({ env: { HANDOVER_TOKEN: "a-long-token-of-mine" } });
    const dialogs = [];
    page.on("dialog", (dialog) => dialogs.push(dialog.type()) && dialog.accept());
    await page.goto("/settings");
    await page.getByLabel("Access token").fill("a-long-token-of-mine");
    await press("Sign in");
    await page.getByLabel("API key", { exact: true }).fill("sk-typed");

    await press("Sign out");

    await page.getByLabel("Access token").waitFor();
    expect(dialogs).toEqual([]);
  });

  test("a test's result goes when what it tried is changed, and only then", async () => {
    const { page, field, press } = await settingsPage();
    const result = page.locator(".test-steps");
    await press("Test the cheap model");
    await result.waitFor();

    await field("Steps for each task").fill("9");
    expect(await result.count()).toBe(1);
    await field("Cheap model").fill("another");
    expect(await result.count()).toBe(0);
  });

  test("what is typed outlives another page and a reload, a key only another page", async () => {
    const { page, field, save, settings } = await settingsPage();
    await field("Strong model").fill("large");
    await field("Dollars for each revision").pressSequentially("2.05");
    await field("API key").fill("sk-typed");

    await page.getByRole("link", { name: "Files" }).click();
    await page.getByRole("link", { name: "Settings" }).click();
    expect(await field("API key").inputValue()).toBe("sk-typed");
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("sk-typed");
    await field("API key").fill("");
    await page.reload();
    await save();

    expect(settings.current()).toMatchObject({ models: { strong: "large" }, limits: { usd: 2.05 } });
  });

  test("a value that is refused is named by its label, beside its field, until it is changed", async () => {
    const { page, field, press } = await settingsPage();
    const faults = page.locator(".field .fault");
    await field("Dollars for each revision").fill("0");
    await field("Steps for each task").fill("1.5");

    await press("Save");
    await field("Dollars for each revision").and(page.locator(":focus")).waitFor();
    expect(await faults.allInnerTexts()).toEqual([
      "Dollars for each revision is 0, but must be more than 0.",
      "Steps for each task is 1.5, but must be a whole number.",
    ]);
    expect(await page.getByRole("alert").innerText()).not.toMatch(/PATCH|openapi|stepsPerTask/);

    await field("Dollars for each revision").fill("3");
    expect(await faults.count()).toBe(1);
  });
});
