import { readFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { onTestFinished } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { openStudio } from "../../src/studio/open-studio.ts";
import { temporaryFolder, testSettings } from "./contexts.ts";
import { newDatabase } from "./database.ts";
import { modelSettings, startModel } from "./model-server.ts";

/** A real studio on these settings, closed when the test ends. */
export async function studioOn(settings, options = {}) {
  settings.databaseUrl ??= await newDatabase();
  const studio = await openStudio({ settings: () => settings, works: "all", attended: true, ...options });
  onTestFinished(() => studio.close());
  const settle = async (opening) => studio.projects.settled((await opening).id);
  return Object.assign(studio, {
    settings,
    /** Waits for the run that `opening` opened. */
    settle,
    run: (request) => settle(studio.projects.create(request)),
    traceOf: async ({ id }) => (await studio.events.list(id)).map(({ message }) => message),
    upload: async (name, content) => (await studio.uploads.add(name, Readable.from([Buffer.from(content)]))).id,
    /** The hand-over, written to a new folder as `--out` would. */
    async handOverTo({ id }, options) {
      const folder = new Folder(temporaryFolder());
      for (const entry of (await studio.files.handOver(id, options)).entries) {
        await folder.write(entry.path, entry.content ?? (await readFile(entry.location)));
      }
      return folder;
    },
  });
}

/** `script` is a list of turns, or one function from request to turn. */
export async function studioWithSettings(overrides, ...script) {
  const model = await startModel(...script);
  return Object.assign(await studioOn(testSettings({ ...modelSettings(model), ...overrides })), { model });
}

export function studioWith(...script) {
  return studioWithSettings({}, ...script);
}

/** A request for these steps. Each is a writer with the file skills, titled by its key, unless it says otherwise. */
export function generatorOf(...steps) {
  const writer = { role: "writer", tier: "cheap", skills: ["files.read", "files.write", "files.edit"], dependsOn: [] };
  const filled = steps.map((step) => ({
    ...writer,
    title: step.key,
    instruction: `Do the ${step.key} work.`,
    ...step,
  }));
  return { brief: "Write about small teams.", generator: { id: "test", name: "Test", steps: filled } };
}

export function oneStep(contract, step = {}) {
  return generatorOf({ key: "draft", contract, ...step });
}
