import type { Settings } from "../core/settings.ts";
import { createLog, type Log } from "../store/log.ts";
import { type Browser, createBrowser } from "./browser.ts";
import { createMcp, type Mcp } from "./mcp.ts";
import { createOffice, type Office } from "./office.ts";
import { createSandbox, type Sandbox } from "./sandbox.ts";

/** The outside programs that checks and skills use. Nothing is started or probed until it is needed. */
export type Host = { browser: Browser; sandbox: Sandbox; office: Office; mcp: Mcp; log: Log; close(): Promise<void> };

export function createHost(settings: Settings, log = createLog(settings)): Host {
  const browser = createBrowser(settings, { log });
  const mcp = createMcp(log);
  const close = async () => void (await Promise.all([browser.close(), mcp.close()]));
  return { browser, mcp, log, sandbox: createSandbox(settings), office: createOffice(settings), close };
}
