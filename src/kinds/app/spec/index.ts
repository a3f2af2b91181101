import type { KindSpec } from "../../../core/kind-spec.ts";
import type { AppContract } from "./contract.ts";

export const appSpec: KindSpec<AppContract> = {
  id: "app",
  inWords: ({ entry, scenarios = [] }) => [
    "An app that builds, passes its tests and opens in a browser",
    entry && `Its build makes ${entry}`,
    ...(scenarios === "auto"
      ? ["Passes scenarios written from the brief"]
      : scenarios.map(({ name }) => `Passes the scenario “${name}”`)),
  ],
  // An ask that loses its proof is judged instead, so `proves` is no demand on the app.
  demands: ({ scenarios, ...others }) => ({
    ...others,
    scenarios: Array.isArray(scenarios) ? scenarios.map(({ name, steps }) => ({ name, steps })) : scenarios,
  }),
  runs: true,
};
