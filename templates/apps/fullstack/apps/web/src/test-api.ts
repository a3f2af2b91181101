import { beforeEach, vi } from "vitest";
import { testApi } from "../../api/src/testing.ts";

// Components under test talk to the real API, each test on its own data.
beforeEach(() => {
  vi.stubGlobal("fetch", testApi().fetch);
});
