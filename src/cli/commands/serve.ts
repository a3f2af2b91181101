import { type AddressInfo, isIPv6 } from "node:net";
import { HandoverError, messageOf } from "../../core/errors.ts";
import type { Programs } from "../../core/settings-view.ts";
import { buildServer } from "../../server/build-server.ts";
import type { App } from "../../server/context.ts";
import { isLoopback } from "../../server/hosts.ts";
import { openStudio } from "../../studio/open-studio.ts";
import { openSettings } from "../../studio/settings/settings-store.ts";
import { viewSettings } from "../../studio/settings/settings-view.ts";
import { probePrograms } from "../../studio/settings/test-settings.ts";
import { EXIT } from "../exit-status.ts";
import type { Terminal } from "../terminal.ts";
import { bold, cyan, dim, indented, MARK } from "../views/style.ts";

type Flags = { port: number; host?: string; open?: boolean };

const WITHOUT: Record<keyof Programs, string> = {
  browser: "Apps cannot be checked, and PDFs cannot be made.",
  sandbox: "Every command of an app needs your approval.",
  office: "Decks cannot be rendered or accepted.",
};

export default async function serve(terminal: Terminal, { port, host = "127.0.0.1", open }: Flags) {
  const settings = openSettings();
  if (!isLoopback(host) && settings.current().token === undefined) throw tokenRequired(host);
  const studio = await openStudio({ settings: settings.current, works: "all", attended: true });
  try {
    const app = await buildServer({ studio, settings });
    const url = await listen(app, host, port);
    const interrupted = terminal.untilInterrupted();
    const { home, inForce } = viewSettings(settings);
    terminal.result({ url, home, ready: inForce.ready }, welcomeLines);
    terminal.say(await probePrograms(studio.host), missingLines);
    // The address is on the screen, so a desktop that cannot open it costs nothing.
    const notOpened = (err: unknown) => studio.host.log.info({ err }, "No browser could be opened");
    if (open) await (await import("open")).default(url).catch(notOpened);
    await interrupted;
    await app.close();
  } finally {
    await studio.close();
  }
  return EXIT.done;
}

async function listen(app: App, host: string, port: number): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (cause) {
    const taken = (cause as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new HandoverError({
      code: "cannot-listen",
      kind: "setup",
      problem: taken ? `Port ${port} is in use.` : `Handover cannot listen on ${host}:${port}: ${messageOf(cause)}.`,
      fix: taken
        ? `If Handover is already running, open http://127.0.0.1:${port}. Otherwise choose another --port.`
        : "Choose another --host or --port.",
      cause,
    });
  }
  const name = /^(0\.0\.0\.0|::)$/.test(host) ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${(app.server.address() as AddressInfo).port}`;
}

function welcomeLines({ url, home, ready }: { url: string; home: string; ready: boolean }): string[] {
  return [
    `${MARK.good} ${bold("Handover")} is running at ${cyan(url)}`,
    ...(ready ? [] : ["  No model is set yet. The page helps you choose one."]),
    dim(`  Data is in ${home}. Ctrl-C stops.`),
  ];
}

function missingLines(programs: Programs): string[] {
  return (["browser", "sandbox", "office"] as const).flatMap((name) => {
    const probe = programs[name];
    if (probe.available) return [];
    return [`${MARK.warning} ${probe.problem} ${WITHOUT[name]}`, ...indented(`${dim("fix:")} ${probe.fix}`, 2)];
  });
}

function tokenRequired(host: string): HandoverError {
  return new HandoverError({
    code: "token-required",
    kind: "setup",
    problem: `On ${host}, anyone who reaches this machine could read your projects and spend your money.`,
    fix: "Set HANDOVER_TOKEN to a long secret, or leave out --host.",
  });
}
