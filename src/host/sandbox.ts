import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { HandoverError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import { createLog } from "../store/log.ts";
import type { Availability } from "./availability.ts";
import { probeBubblewrap } from "./sandbox/bubblewrap.ts";
import {
  type Caller,
  type Command,
  DEFAULT_COMMAND_LIMITS,
  type Limits,
  labelOf,
  type Outcome,
  type RunningServer,
} from "./sandbox/command.ts";
import { type Confinement, launchUnconfined } from "./sandbox/launch.ts";
import { probeSeatbelt } from "./sandbox/seatbelt.ts";
import { waitForAddress } from "./sandbox/sockets.ts";
import { watch } from "./sandbox/watch.ts";

/**
 * Runs untrusted commands: only their own folder is writable, with no network, no keys and no way to outlive Handover.
 * Where there is no sandbox each command needs approval, and a refusal is an error with the code "not-approved".
 */
export type Sandbox = {
  probe(): Promise<Availability>;
  /** Runs a command to its end. Only a few run at once. */
  run(command: Command, caller: Caller): Promise<Outcome>;
  /** Starts a server that listens on `PORT`. It runs until it is stopped or the caller's signal ends it. */
  start(command: Command, caller: Caller): Promise<RunningServer>;
};

const SERVER_LIMITS: Partial<Limits> = { seconds: Infinity, outputBytes: Infinity };

async function probeThisSystem(home: string): Promise<Confinement> {
  if (process.platform === "linux") return probeBubblewrap(home);
  if (process.platform === "darwin") return probeSeatbelt(home);
  const fix = "Run Handover on Linux with bubblewrap, or approve each command.";
  return { available: false, problem: "Handover has a sandbox only on Linux and macOS.", fix };
}

export function createSandbox(settings: Settings, probeSandbox = probeThisSystem): Sandbox {
  const queue = pLimit(Math.min(4, Math.max(2, Math.floor(availableParallelism() / 2))));
  const log = createLog(settings);
  let probed: Promise<Confinement> | undefined;
  const probe = () => {
    probed ??= probeSandbox(settings.home);
    return probed;
  };

  async function permit(command: Command, { approve }: Caller): Promise<void> {
    const sandbox = await probe();
    const action = `run \`${labelOf(command)}\` outside a sandbox`;
    if (sandbox.available || (await approve({ like: "command", action }))) return;
    throw new HandoverError({
      code: "not-approved",
      kind: "forbidden",
      problem: `Handover was not allowed to ${action}. ${sandbox.problem}`,
      fix: `${sandbox.fix} Or run again and approve the command, or pass --auto.`,
      fixOnPage: `${sandbox.fixOnPage ?? sandbox.fix} Or resume the project, and allow the command when asked.`,
    });
  }

  async function launch(command: Command, { signal }: Caller, serves: boolean) {
    signal.throwIfAborted();
    const launched = await ((await probe()).launch ?? launchUnconfined)(command, serves, log);
    const limits = { ...DEFAULT_COMMAND_LIMITS, ...(serves && SERVER_LIMITS), ...command.limits };
    const secrets = [...settings.secrets, ...Object.values(command.grants?.secrets ?? {})];
    log.output.conceal(secrets);
    return { running: watch(launched, { limits, secrets, signal }), findAddress: launched.findAddress };
  }

  return {
    async probe() {
      const { launch: _, ...availability } = await probe();
      return availability;
    },
    async run(command, caller) {
      await permit(command, caller);
      const outcome = await queue(async () => (await launch(command, caller, false)).running.ended);
      caller.signal.throwIfAborted();
      return outcome;
    },
    async start(command, caller) {
      await permit(command, caller);
      const { running, findAddress } = await launch(command, caller, true);
      return { ...running, listening: waitForAddress(findAddress, running.ended) };
    },
  };
}
