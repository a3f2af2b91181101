import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PROVIDERS } from "../../src/core/providers.ts";
import { startProvider } from "../providers/servers.ts";
import { installed } from "../support/installed.ts";
import { serveOnLoopback } from "../support/loopback.ts";
import { calls, refuses, says, stalls, startModel, startModelWith } from "../support/model-server.ts";
import { passingProbes } from "../support/probe-answers.ts";
import { reroute } from "../support/reroute.ts";
import { POST, postRequest } from "../support/writer.ts";
import { barriersOn, useBrowser } from "./visitor.ts";

const visit = useBrowser();

const plansAndWrites = passingProbes(({ toolNames, turn }) => {
  if (!toolNames.includes("files_write")) return says({ title: "Small teams", steps: postRequest().generator.steps });
  return turn === 0 ? calls("files_write", { path: "post.md", content: POST }) : says("Written.");
});

async function firstScreen(options) {
  const visitor = await visit(options);
  const { page, settings } = visitor;
  await page.goto("/");
  return {
    ...visitor,
    field: (label) => page.getByLabel(label, { exact: true }),
    choose: (name) => page.getByRole("radio", { name: new RegExp(`^${name}`) }).check(),
    report: page.getByRole("region", { name: "Connection", exact: true }),
    alert: page.getByRole("alert"),
    nothingIsSaved: () => !existsSync(join(settings.current().home, "settings.json")),
  };
}

async function getsAnAcceptedDocument({ field, reaches, stage, studio }) {
  await field("Brief").fill("A post on small teams.");
  await field("Brief").press("Control+Enter");
  await reaches("Done");
  await stage.getByText("each change is easy to read").waitFor();
  const [{ id }] = (await studio.projects.list()).items;
  expect((await studio.projects.get(id)).acceptedRevision).toBe(1);
}

describe.runIf(installed.browser)("on the first screen", () => {
  test.each(["openrouter", "anthropic", "openai", "google"])(
    "a key for %s, and nothing else, leads to an accepted document",
    async (provider) => {
      const { name, baseUrl, models } = PROVIDERS[provider];
      const server = await startProvider(provider, plansAndWrites);
      reroute(baseUrl, server.origin);
      const user = await firstScreen();

      await user.choose(name);
      await user.field(`${name} key`).fill(server.apiKey);
      await user.field(`${name} key`).press("Enter");

      await user.report.getByText(`Connected to ${name}.`).waitFor();
      expect(user.settings.current().endpoint).toEqual({ provider, baseUrl, apiKey: server.apiKey });
      expect(new Set(server.requests.map(({ model }) => model))).toEqual(new Set(Object.values(models)));
      await getsAnAcceptedDocument(user);
      expect(server.refusals).toEqual([]);
    },
  );

  test("Azure takes the address of a deployment as the portal gives it, and leads to an accepted document", async () => {
    const server = await startProvider("azure", plansAndWrites, { models: ["our-gpt"] });
    const user = await firstScreen();

    await user.choose("Azure");
    await user
      .field("Endpoint")
      .fill(`${server.origin}/openai/deployments/our-gpt/chat/completions?api-version=2024-10-21`);
    await user.field("Azure key").fill(server.apiKey);
    expect(await user.field("Deployment").inputValue()).toBe("our-gpt");
    await user.press("Connect");

    await user.report.getByText("Connected to Azure.").waitFor();
    await getsAnAcceptedDocument(user);
    expect(new Set(server.requests.map(({ model }) => model))).toEqual(new Set(["our-gpt"]));
    expect(server.refusals).toEqual([]);
  });

  test("a wrong address, key and model each get cause and remedy, save nothing and keep what was typed", async () => {
    const server = await startProvider("anthropic", plansAndWrites);
    const website = await serveOnLoopback((_, response) => response.writeHead(404).end("Not Found"));
    const { page, field, choose, press, alert, report, nothingIsSaved } = await firstScreen({
      colorScheme: "dark",
      viewport: { width: 390, height: 800 },
    });
    const isLedTo = (label) => field(label).and(page.locator("[aria-invalid]:focus")).waitFor();
    await choose("Anthropic");
    await field("Anthropic key").fill("sk-ant-mistyped");
    await page.getByText("Through a gateway").click();
    await field("Endpoint").fill("gateway:8443");
    await press("Connect");
    await isLedTo("Endpoint");
    expect(await alert.innerText()).toMatch(/^Endpoint must be an address/);

    await field("Endpoint").fill(website.origin);
    await field("Model").fill("claude-nothing");
    await press("Connect");
    await alert.getByText("Correct Endpoint, or empty it").waitFor();
    await website.close();
    await isLedTo("Endpoint");

    await field("Endpoint").fill(server.baseUrl);
    await press("Connect");
    await isLedTo("Anthropic key");
    expect(await alert.innerText()).toMatch(/did not accept the API key[\s\S]*is from Anthropic/);
    expect(await field("Anthropic key").inputValue()).toBe("sk-ant-mistyped");
    expect(await barriersOn(page)).toEqual([]);

    await field("Anthropic key").fill(server.apiKey);
    await press("Connect");
    await isLedTo("Model");
    expect(await alert.innerText()).toMatch(/does not serve the model claude-nothing[\s\S]*It lists claude-haiku/);
    expect(nothingIsSaved()).toBe(true);

    await field("Model").fill("");
    await press("Connect");
    await report.waitFor();
    expect(await barriersOn(page)).toEqual([]);
  });

  test.each([
    [404, "No such model"],
    [429, "Quota exceeded for metric: free_tier_requests, limit: 0"],
  ])("an account that is refused a default model (%i) can go on with one that it has", async (status, reason) => {
    const { standard, strong } = PROVIDERS.google.models;
    const script = (request) =>
      request.model === strong ? refuses(status, `${reason}, model: ${strong}`) : plansAndWrites(request);
    const server = await startProvider("google", script);
    reroute(PROVIDERS.google.baseUrl, server.origin);
    const { page, field, choose, press, report, settings } = await firstScreen();
    await choose("Google");
    await field("Google key").fill(server.apiKey);

    await press("Connect");
    await page.getByRole("row", { name: strong }).getByRole("img", { name: "Does not work" }).waitFor();
    await field("Model").and(page.locator("[aria-invalid]:focus")).waitFor();
    await press(`Use ${standard} for every task`);

    await report.waitFor();
    expect(settings.current().models).toMatchObject({ cheap: standard, strong: standard });
  });

  test("a local model that cannot see says what will not work, and one that can becomes the vision model", async () => {
    const blind = passingProbes(plansAndWrites, { picture: refuses(500, "image input is not supported") });
    const model = await startModel((request) => (request.model === "blind" ? blind : plansAndWrites)(request));
    const localServers = [{ name: "Ollama", baseUrl: model.baseUrl, models: ["blind", "seeing"] }];
    const user = await firstScreen({ localServers });
    const { page, field, press, report, settings } = user;

    await field("Model in Ollama").waitFor();
    await press("Connect");
    await report.getByText("decks cannot be reviewed").waitFor();
    expect(settings.current().models).toEqual({ cheap: "blind", standard: "blind", strong: "blind" });
    expect(await barriersOn(page)).toEqual([]);

    await page.getByRole("link", { name: "Connect another model" }).click();
    await field("Model in Ollama").selectOption("seeing");
    await press("Connect");
    await report.getByText("Replies, tool calls and pictures work.").waitFor();
    expect(settings.current().models).toMatchObject({ cheap: "seeing", vision: "seeing" });
    await getsAnAcceptedDocument(user);
  });

  test("any other endpoint suggests its models, and a try that hangs can be cancelled", async () => {
    const routes = { "/v1/models": { data: [{ id: "qwen" }, { id: "nomic-embed" }] } };
    const model = await startModelWith({ routes }, () => stalls());
    const { page, field, choose, press, nothingIsSaved } = await firstScreen();
    await choose("Other endpoint");
    await field("Endpoint").fill(model.baseUrl);

    await field("Model").fill("qwen");
    await page.getByText("The endpoint lists 1 model.").waitFor();
    expect(await page.locator("datalist option").getAttribute("value")).toBe("qwen");
    await press("Connect");
    await expect.poll(() => model.requests.length).toBe(1);
    await press("Cancel");

    await page.getByRole("button", { name: "Connect", disabled: false }).waitFor();
    expect([await page.getByRole("alert").count(), nothingIsSaved()]).toEqual([0, true]);
  });

  test("only the key is asked for where the environment names the provider and the address", async () => {
    const server = await startProvider("openai", plansAndWrites);
    const env = { HANDOVER_PROVIDER: "openai", HANDOVER_BASE_URL: server.baseUrl };
    const { page, field, press, report, settings } = await firstScreen({ env });

    await field("OpenAI key").fill(server.apiKey);
    await page.getByText("Set by HANDOVER_BASE_URL in the environment.").waitFor();
    expect([await page.getByRole("radio").count(), await field("Endpoint").isDisabled()]).toEqual([1, true]);
    await press("Connect");

    await report.waitFor();
    expect(settings.current().endpoint).toEqual({ provider: "openai", baseUrl: server.baseUrl, apiKey: server.apiKey });
  });

  test("an address in the environment leaves only the provider that it implies", async () => {
    const model = await startModel(passingProbes());
    const { page, field, press, report, settings } = await firstScreen({ env: { HANDOVER_BASE_URL: model.baseUrl } });

    await field("API key").fill("sk-typed");
    expect(await page.locator(".choice strong").allInnerTexts()).toEqual(["Other endpoint"]);
    await field("Model").fill("small");
    await press("Connect");

    await report.waitFor();
    expect(settings.current().endpoint).toEqual({ provider: "compatible", baseUrl: model.baseUrl, apiKey: "sk-typed" });
  });

  test("a typed key stays with its address when another is saved in Settings", async () => {
    const [first, second] = [await startModel(passingProbes()), await startModel(passingProbes())];
    const { page, field, press, settings } = await firstScreen();
    settings.save({ baseUrl: first.baseUrl });
    await page.reload();
    await field("API key").fill("for-first");

    await page.getByRole("link", { name: "Settings", exact: true }).first().click();
    await field("Default model").waitFor();
    await field("Endpoint").fill(second.baseUrl);
    await press("Save");
    await page.getByText("Settings saved").waitFor();
    await page.goBack();

    await field("Model").waitFor();
    expect(await field("API key").inputValue()).toBe("for-first");
    expect(await field("Endpoint").inputValue()).toBe(first.baseUrl);
  });

  test("what was typed stays with its provider across pages, and no key is put in the browser's storage", async () => {
    const { page, field, choose } = await firstScreen();
    await field("OpenRouter key").fill("sk-or-typed");
    await page.getByRole("radio", { checked: true }).press("ArrowDown");
    expect(await field("Anthropic key").inputValue()).toBe("");

    await page.getByRole("link", { name: "Files" }).click();
    await page.goBack();
    await choose("OpenRouter");

    expect(await field("OpenRouter key").inputValue()).toBe("sk-or-typed");
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("sk-or-typed");
  });
});
