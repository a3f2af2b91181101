import { tmpdir } from "node:os";
import { createHost } from "../../src/host/host.ts";

const host = createHost({
  home: tmpdir(),
  browserPath: process.env.HANDOVER_BROWSER,
  sofficePath: process.env.HANDOVER_SOFFICE,
});
const [browser, sandbox, office] = await Promise.all([host.browser.probe(), host.sandbox.probe(), host.office.probe()]);

/** For `test.runIf(installed.browser)`. `npm test` lists what was skipped, and in CI a skip is a failure. */
export const installed = { browser: browser.available, sandbox: sandbox.available, office: office.available };
