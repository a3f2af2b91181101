import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { CheckResult } from "../../../core/check.ts";
import { HandoverError } from "../../../core/errors.ts";
import { formatNumber } from "../../../core/words.ts";
import type { CheckTools } from "../../../evidence/check.ts";
import { Workspace } from "../../../store/workspace.ts";
import { type App, hasServerFramework, mainApp } from "../apps.ts";
import type { AppContract } from "../spec/contract.ts";
import { checkApp } from "./check-app.ts";
import { checkSite } from "./check-site.ts";

const MAX_FILES = 20_000;

/** `handover check` of an app's folder, a static site or a URL. The folder is only read. */
export async function checkTarget(
  target: string,
  context: CheckTools & { contract: AppContract | undefined },
): Promise<CheckResult[] | null> {
  const workspace = new Workspace(resolve(target));
  const app = await appIn(workspace);
  if (!app || isStaticSite(app)) return checkSite(target, context);
  const { entry, scenarios } = context.contract ?? {};
  const terms = { entry, scenarios, target, trusted: true, needsTests: context.contract !== undefined };
  // Naming the folder approves the packages that it declares. Commands outside a sandbox still need approval.
  const approve: CheckTools["approve"] = async (request) => request.like === "package" || context.approve(request);
  return checkApp(app, terms, { ...context, approve, workspace });
}

async function appIn(workspace: Workspace): Promise<App | undefined> {
  // Without a package.json it is no app, and may still be a site.
  if (!(await stat(join(workspace.root, "package.json")).catch(() => null))?.isFile()) return undefined;
  const { length } = await workspace.list();
  if (length <= MAX_FILES) return mainApp(await workspace.snapshot(), (path) => workspace.read(path));
  throw new HandoverError({
    code: "too-many-files",
    kind: "too-large",
    problem: `${workspace.root} holds ${formatNumber(length)} files; at most ${formatNumber(MAX_FILES)} can be checked.`,
    fix: "Name the app's own folder, or check the running app by its URL.",
  });
}

/** Sites keep a package.json for their formatter or a file server, and need no build. */
function isStaticSite(app: App): boolean {
  const needsTools = app.scripts.build || app.dependencies.has("vite") || hasServerFramework(app);
  return app.files.has("index.html") && !needsTools && !app.dependencies.has("react");
}
