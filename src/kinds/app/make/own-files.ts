import { isResearchNote, isTextKind, outputKindOf } from "../../../core/output-kind.ts";
import type { FileHashes } from "../../../core/snapshot.ts";
import { STARTERS } from "../../../host/packages.ts";
import type { OwnFiles } from "../../making.ts";
import { type App, mainApp, projectPathOf } from "../apps.ts";
import { ROOT_COMPONENT, starterFiles } from "../starters.ts";

const LOCKFILE = /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$/;

export const isTest = (path: string) => /\.(test|spec)\.\w+$|(^|\/)__tests__\//.test(path);

const MOST_TELLING_FIRST: ((path: string) => boolean)[] = [
  (path) => /(^|\/)(App\.[jt]sx|theme\.css|index\.html|routes\.ts|DESIGN\.md|README\.md)$/.test(path),
  (path) => /\.([jt]sx?|css)$/.test(path) && !isTest(path),
  isTest,
  () => true,
];

/** Tells an app's own files from its starter's, which no model needs to read. Null where there is no app. */
export async function ownFilesOf(
  files: FileHashes,
  read: (path: string) => Promise<Uint8Array>,
  entry?: string,
): Promise<OwnFiles | null> {
  const app = await mainApp(files, read, entry);
  return app ? ownFilesIn(app, read) : null;
}

export async function ownFilesIn(app: App, read: (path: string) => Promise<Uint8Array>): Promise<OwnFiles> {
  const starters = await Promise.all(STARTERS.map(starterFiles));
  const untouched: string[] = [];
  const own: string[] = [];
  for (const path of app.files.keys()) {
    if (!isTextKind(outputKindOf(path)) || isResearchNote(path) || LOCKFILE.test(path)) continue;
    const originals = starters.flatMap((starter) => starter.get(path) ?? []);
    const inProject = projectPathOf(app, path);
    const isOriginal = originals.length > 0 && originals.includes(new TextDecoder().decode(await read(inProject)));
    (isOriginal ? untouched : own).push(inProject);
  }
  const rank = (path: string) => MOST_TELLING_FIRST.findIndex((fits) => fits(path));
  return {
    own: own.sort((a, b) => rank(a) - rank(b)),
    untouched,
    isStarter: untouched.includes(projectPathOf(app, ROOT_COMPONENT)),
  };
}
