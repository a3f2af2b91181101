import { rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/contexts.ts";
import { addressOf, providerOf } from "../../core/endpoints.ts";
import { OPENROUTER_URL } from "../../core/settings-view.ts";
import { SavedFile } from "./saved-file.ts";
import { openSettings } from "./settings-store.ts";
import { endpointsOf } from "./switch-endpoint.ts";

const GATEWAY = "https://gateway.example.com";
const ADDRESSES = [`${GATEWAY}/v1`, `${GATEWAY}/compat/v1`, "http://127.0.0.1:5001/v1", OPENROUTER_URL];
const ENVIRONMENTS = [
  {},
  { OPENROUTER_API_KEY: "from-env" },
  { HANDOVER_BASE_URL: "https://me:from-env@gateway.example.com/v1?key=from-env" },
  { HANDOVER_PROVIDER: "anthropic" },
  { HANDOVER_PROVIDER: "azure" },
  { HANDOVER_PROVIDER: "anthropic", HANDOVER_BASE_URL: `${GATEWAY}/v1` },
];
const OWNED = ["apiKey", "model", "visionModel"];

const provider = fc.constantFrom("openrouter", "anthropic", "azure", "compatible");
const baseUrl = fc.constantFrom(...ADDRESSES);
const owned = fc.constantFrom("new", "new", null);
const change = fc.record(
  { provider: fc.option(provider), baseUrl: fc.option(baseUrl), apiKey: owned, model: owned, visionModel: owned },
  { requiredKeys: [] },
);
const step = fc.record({ env: fc.oneof(fc.constant({}), fc.constantFrom(...ENVIRONMENTS)), change });

const originOf = (endpoint) => new URL(addressOf(endpoint)).origin;

/** Each key and model gets a value of its own, so that it can be followed through the file. */
const numbered = (fields, turn) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, value === "new" ? `${name}-${turn}` : value]),
  );

function expectOnlyNamedLosses(before, after, sent) {
  const left = new Set(after.flatMap(Object.values));
  const lostBy = (endpoint) => OWNED.filter((field) => endpoint[field] && !left.has(endpoint[field]));
  const [loser, ...more] = before.filter((endpoint) => lostBy(endpoint).length > 0);
  expect(more).toEqual([]);
  if (!loser) return;
  if (sent.baseUrl === null && sent.provider === undefined && loser === before[0]) return;
  expect(Object.keys(sent)).toEqual(expect.arrayContaining(lostBy(loser)));
  if (sent.baseUrl) expect(originOf(loser)).toBe(originOf(sent));
  if (sent.provider && (loser.provider || sent.apiKey)) expect(providerOf(loser)).toBe(sent.provider);
}

test("after any changes, a key is in force only at its origin, and nothing is lost that a change did not name", () => {
  const home = temporaryFolder();
  const file = new SavedFile(home);
  const open = (env) => openSettings({ env: { HANDOVER_HOME: home, ...env } });

  const holds = (steps) => {
    rmSync(file.path, { force: true });
    const savedFor = new Map();
    for (const [turn, { env, change: fields }] of steps.entries()) {
      const sent = numbered(fields, turn);
      const before = endpointsOf(file.read());
      try {
        open(env).save(sent);
      } catch (error) {
        expect(error.message).toMatch(/has none yet/);
        continue;
      }
      const after = endpointsOf(file.read());
      if (sent.apiKey) {
        savedFor.set(sent.apiKey, originOf(sent.baseUrl ? sent : after.find(({ apiKey }) => apiKey === sent.apiKey)));
      }

      expectOnlyNamedLosses(before, after, sent);
      expect(JSON.stringify(file.read())).not.toContain("from-env");
      for (const { endpoint } of ENVIRONMENTS.map((later) => open(later).current())) {
        if (savedFor.has(endpoint?.apiKey)) expect(originOf(endpoint)).toBe(savedFor.get(endpoint.apiKey));
      }
    }
  };

  fc.assert(fc.property(fc.array(step, { maxLength: 12, size: "max" }), holds), { seed: 7, numRuns: 150 });
});
