import type { BrowserContext, BrowserContextOptions, Browser as Chromium } from "playwright-core";
import { HandoverError, messageOf } from "../core/errors.ts";
import { truncate } from "../core/words.ts";
import type { Log } from "../store/log.ts";
import { openGate } from "./browser-gate.ts";
import { tunnelProxyFor } from "./outbound/proxy-choice.ts";

export type BrowserProcess = {
  /** A context that can connect to `origins` and to nothing else. */
  newContext(origins: string[], options: BrowserContextOptions): Promise<BrowserContext>;
  isAlive(): boolean;
  close(): Promise<void>;
};

const INHERITED =
  /^(PATH|HOME|USER|LANG|LC_\w+|TZ|TMPDIR|TEMP|TMP|FONTCONFIG_\w+|XDG_\w+|SYSTEMROOT|SYSTEMDRIVE|WINDIR|USERPROFILE|(LOCAL)?APPDATA|PROGRAM(DATA|FILES.*))$/i;

const DISABLED_FEATURES = [
  // Each context would load the address bar's pop-ups, which is a third of its cost.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's, so it repeats those that change how a page loads or that call home.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
  "PaintHolding",
  "MediaRouter",
  "OptimizationHints",
  "NetworkTimeServiceQuerying",
  "AimEnabled",
  "PreconnectToSearch",
  "TcpPortRandomizationWin",
  "msForceBrowserSignIn",
];

const SWITCHES = [
  `--disable-features=${DISABLED_FEATURES.join(",")}`,
  // Playwright turns background networking off. These cover what would not pass through a proxy.
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
];

/**
 * Starts a browser whose proxy hangs up on every caller; a context's own origins bypass it. Unlike request
 * interception, that also holds for redirects, WebSockets, workers and the browser's own traffic.
 * The browser is driven through a pipe, so it ends when this process does, however that happens.
 */
export async function launchBrowser(executablePath: string, log: Log): Promise<BrowserProcess> {
  const deadEnd = await openGate(log);
  const chromium = await start(executablePath, deadEnd.server, log).catch((cause: unknown) => {
    deadEnd.close();
    throw new HandoverError({
      code: "browser-failed",
      kind: "setup",
      problem: `The browser at ${executablePath} did not start: ${truncate(messageOf(cause), 400)}`,
      fix: "Check that it starts from a terminal, or set HANDOVER_BROWSER to another Chrome, Edge or Chromium.",
      fixOnPage: "In Settings, give another browser under “Chrome, Edge or Chromium”.",
      cause,
    });
  });
  chromium.once("disconnected", () => deadEnd.close());
  return {
    async newContext(origins, options) {
      const endpoints = origins.map(endpointOf);
      const proxied = new Map(
        endpoints.flatMap((endpoint) => {
          const proxy = tunnelProxyFor(endpoint);
          return proxy ? [[endpoint, proxy] as const] : [];
        }),
      );
      const gate = proxied.size > 0 ? await openGate(log, proxied) : null;
      // Chromium lets loopback addresses bypass any proxy unless it is told otherwise.
      const bypass = ["<-loopback>", ...endpoints.filter((endpoint) => !proxied.has(endpoint))].join(",");
      try {
        const context = await chromium.newContext({ ...options, proxy: { server: (gate ?? deadEnd).server, bypass } });
        return context.once("close", () => gate?.close());
      } catch (error) {
        gate?.close();
        throw error;
      }
    },
    isAlive: () => chromium.isConnected(),
    close: () => chromium.close(),
  };
}

/** The host and port that an address connects to. A WebSocket has the same one as its page. */
export function endpointOf(address: string): string {
  const { hostname, port, protocol } = new URL(address);
  return `${hostname}:${port || (protocol === "https:" || protocol === "wss:" ? 443 : 80)}`;
}

async function start(executablePath: string, proxy: string, log: Log): Promise<Chromium> {
  const { chromium } = await import("playwright-core");
  const launch = (chromiumSandbox: boolean) =>
    chromium.launch({
      executablePath,
      chromiumSandbox,
      args: SWITCHES,
      proxy: { server: proxy },
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
      timeout: 60_000,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  // Chromium's own sandbox refuses to run as root, and in most containers.
  if (process.getuid?.() === 0) return launch(false);
  return launch(true).catch((err) => {
    log.info({ err }, "The browser is started without its own sandbox");
    return launch(false);
  });
}
