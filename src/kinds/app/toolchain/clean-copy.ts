import { copyFile, mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import { isInside } from "../../../core/paths.ts";
import type { CheckTools } from "../../../evidence/check.ts";
import { dependenciesFor } from "../../../host/packages.ts";
import type { Attachment } from "../../../host/sandbox/command.ts";
import { Folder } from "../../../store/folder.ts";
import { type App, projectPathOf } from "../apps.ts";

export type AppTools = Omit<CheckTools, "brief" | "template">;

/** An app's files alone in a temporary folder, without any result of an earlier build. */
export class CleanCopy extends Folder {
  readonly app: App;
  readonly tools: AppTools;
  /** The paths that were copied. */
  readonly sources: Set<string>;
  #dependencies: Promise<Attachment[]> | undefined;

  constructor(root: string, app: App, tools: AppTools) {
    super(root);
    this.app = app;
    this.tools = tools;
    this.sources = sourcesOf(app);
  }

  /** Resolved before the first command, so that no command can change what is installed for the next. */
  dependencies(): Promise<Attachment[]> {
    this.#dependencies ??= dependenciesFor(this.root, this.tools);
    return this.#dependencies;
  }

  protected override skips(name: string): boolean {
    return name === "node_modules";
  }
}

export async function withCleanCopy<Value>(
  app: App,
  { workspace, ...tools }: AppTools & { workspace: Folder },
  use: (copy: CleanCopy) => Promise<Value>,
): Promise<Value> {
  const copy = new CleanCopy(await realpath(await mkdtemp(join(tmpdir(), "handover-app-"))), app, tools);
  try {
    await pLimit(16).map(copy.sources, async (path) => {
      await mkdir(dirname(join(copy.root, path)), { recursive: true });
      await copyFile(await workspace.resolve(projectPathOf(app, path)), join(copy.root, path));
    });
    return await use(copy);
  } finally {
    await rm(copy.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

function sourcesOf(app: App): Set<string> {
  const paths = [...app.files.keys()];
  const builds = app.scripts.build !== undefined || app.dependencies.has("vite");
  const results = paths.flatMap((path) => /^(.*\/)?(dist|build|out)(?=\/index\.html$)/.exec(path)?.[0] ?? []);
  const isResult = (path: string) => path.startsWith(".next/") || results.some((folder) => isInside(path, folder));
  return new Set(builds ? paths.filter((path) => !isResult(path)) : paths);
}
