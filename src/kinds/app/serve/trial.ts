import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "../../../host/sandbox/command.ts";
import type { Build } from "../toolchain/records.ts";
import { BackendError, type ServeTools, serveBuiltApp } from "./serve-built-app.ts";

export type Trial = {
  /** Serves the build with empty data, which is thrown away when it is closed. */
  launch(): Promise<{ origin: string; close(): Promise<void> }>;
  /** Back ends that ended by themselves while in use. */
  crashes: BackendError[];
  /** What the back ends printed, each distinct log once. */
  log(): string;
};

export function trialOf(build: Build, tools: ServeTools, start?: Command): Trial {
  const crashes: BackendError[] = [];
  const logs = new Set<string>();

  async function launch() {
    const dataFolder = await realpath(await mkdtemp(join(tmpdir(), "handover-data-")));
    const discard = () => rm(dataFolder, { recursive: true, force: true });
    const served = await serveBuiltApp(build, { dataFolder, start }, tools).catch(async (error) => {
      await discard();
      throw error;
    });
    let closing = false;
    void served.backend?.ended.then(({ ending, output }) => {
      logs.add(output.trim());
      if (!closing) crashes.push(new BackendError(`The back end ${ending} while the app was in use.`, output));
    });
    const close = async () => {
      closing = true;
      await served.close();
      await discard();
    };
    return { origin: served.origin, close };
  }

  return { launch, crashes, log: () => [...logs].join("\n") };
}

export async function withTrial<Value>(trial: Trial, use: (origin: string) => Promise<Value>): Promise<Value> {
  const { origin, close } = await trial.launch();
  return use(origin).finally(close);
}
