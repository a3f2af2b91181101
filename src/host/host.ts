import type { Settings } from "../core/settings.ts";
import { type Browser, createBrowser } from "./browser.ts";
import { createOffice, type Office } from "./office.ts";
import { createSandbox, type Sandbox } from "./sandbox.ts";

/** The outside programs that checks and skills use. Nothing is started or probed until it is needed. */
export type Host = { browser: Browser; sandbox: Sandbox; office: Office; close(): Promise<void> };

export function createHost(settings: Settings): Host {
  const browser = createBrowser(settings);
  return { browser, sandbox: createSandbox(settings), office: createOffice(settings), close: () => browser.close() };
}
