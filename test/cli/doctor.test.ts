import { expect, test } from "vitest";
import { PROBE_RECEIPT } from "../../src/model/diagnosis/prompts.ts";
import { startProvider } from "../providers/servers.ts";
import { commandLineWith } from "../support/command-line.ts";
import { refuses, says, startModel } from "../support/model-server.ts";
import { passingProbes } from "../support/probe-answers.ts";

// The programs are not what is tested here, and are slow to start.
const NO_PROGRAMS = { HANDOVER_BROWSER: "/nowhere/chrome", HANDOVER_SOFFICE: "/nowhere/soffice" };

const PROBES = [
  "Reply",
  "Context window",
  "Tool calls",
  "Tool result",
  "Prompt cache",
  "Structured reply",
  "Picture",
  "Picture after a tool result",
];

async function doctorAt({ provider, baseUrl, apiKey }, ...flags) {
  const env = { HANDOVER_PROVIDER: provider, HANDOVER_BASE_URL: baseUrl, HANDOVER_API_KEY: apiKey, ...NO_PROGRAMS };
  return (await commandLineWith({ env })).handover("doctor", ...flags);
}

test.each(["openrouter", "anthropic", "openai", "google", "azure"])(
  "doctor --live passes every probe with each model of %s, and counts what they used",
  async (provider) => {
    const server = await startProvider(provider, passingProbes());
    const models = [...new Set(Object.values(server.models))];

    const { exitCode, stdout } = await doctorAt(server, "--live", "--json");

    const { checks, usage, cost } = JSON.parse(stdout);
    const expected = models.flatMap((model) => PROBES.map((name) => ({ name: `${model}: ${name}`, available: true })));
    expect(checks.filter(({ name }) => name.includes(": "))).toMatchObject(expected);
    expect([exitCode, server.refusals]).toEqual([0, []]);
    expect(usage).toMatchObject(models.map((model) => ({ model, calls: server.requests.length / models.length })));
    expect(usage.every(({ cachedTokens }) => cachedTokens > 0)).toBe(true);
    expect(server.requests.filter(({ reasoned }) => reasoned > 0)).toHaveLength(2 * models.length);
    expect(cost).toBeGreaterThan(0);
  },
);

test("doctor --live stops at the first refusal of a wrong key, and does not print the key", async () => {
  const server = await startProvider("anthropic", passingProbes());

  const { exitCode, stdout } = await doctorAt({ ...server, apiKey: "sk-ant-mistyped" }, "--live");

  expect(exitCode).toBe(2);
  expect(stdout).toMatch(/Reply .*did not accept the API key[\s\S]*HANDOVER_API_KEY/);
  expect(stdout).not.toMatch(/Tool calls|sk-ant-mistyped/);
});

test("doctor --live only warns of a model that cannot see, and never shows an unknown price as free", async () => {
  const model = await startModel(passingProbes(undefined, { picture: refuses(500, "image input is not supported") }));
  const { handover } = await commandLineWith({ model, env: NO_PROGRAMS });

  const { exitCode, stdout } = await handover("doctor", "--live");

  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/Picture .*does not take pictures/);
  expect(stdout).toContain("Used by the probes: price unknown");
});

test("a model that does not read a tool's result passes plain doctor's one call, and fails doctor --live", async () => {
  const model = await startModel((request) =>
    request.text.includes(PROBE_RECEIPT) ? says("No idea.") : passingProbes()(request),
  );
  const { handover } = await commandLineWith({ model, env: NO_PROGRAMS });

  const plain = await handover("doctor", "--json");
  expect([plain.exitCode, model.requests.length]).toEqual([0, 1]);
  expect(Object.keys(JSON.parse(plain.stdout))).toEqual(["ready", "checks"]);

  expect(await handover("doctor", "--live")).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining("No idea."),
  });
});

test("doctor --live says what an unfinished set-up lacks", async () => {
  const { handover } = await commandLineWith({ env: { HANDOVER_PROVIDER: "google", ...NO_PROGRAMS } });

  const { exitCode, stdout } = await handover("doctor", "--live");

  expect([exitCode, stdout]).toEqual([2, expect.stringContaining("The provider is Google, but no key is set")]);
});
