import { join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { temporaryFolder } from "./contexts.ts";
import { environmentFor } from "./server.ts";

const inRepository = (path) => join(import.meta.dirname, "../..", path);

/** `npm test` has just built the command that users run. Vitest on its own runs the source, which cannot be stale. */
export const COMMAND =
  process.env.npm_lifecycle_event === "test"
    ? [inRepository("dist/cli/main.js")]
    : ["--import", inRepository("node_modules/tsx/dist/loader.mjs"), inRepository("src/cli/main.ts")];

/** The developer's own keys and settings must not reach a test. */
const SETTING = /^(HANDOVER_(?!BROWSER|SOFFICE|CACHE)|(OPENROUTER|BRAVE|TAVILY)_API_KEY|SEARXNG_URL)/;

/** `handover(...args)` starts the real command in `folder`, which holds `files`. Await it, or signal it first. */
export async function commandLineWith({ model, env = {}, files = {} } = {}) {
  const folder = new Folder(temporaryFolder());
  for (const [path, content] of Object.entries(files)) await folder.write(path, content);
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING.test(name));
  const options = {
    cwd: folder.root,
    env: { ...Object.fromEntries(inherited), ...environmentFor(model, env) },
    extendEnv: false,
    reject: false,
    stdin: "ignore",
  };
  const handover = (...args) => {
    const running = execa(process.execPath, [...COMMAND, ...args], options);
    onTestFinished(async () => {
      running.kill();
      await running;
    });
    return running;
  };
  return { handover, folder, env: options.env };
}
