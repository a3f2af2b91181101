import { isResearchNote, outputKindOf } from "../../../core/output-kind.ts";
import { fileNameOf } from "../../../core/paths.ts";
import { truncate } from "../../../core/words.ts";
import type { ShowContext, Shown, WorkPart } from "../../accounting.ts";
import { type App, projectPathOf } from "../apps.ts";
import { testsPass } from "../checks/facts.ts";
import { isTest, ownFilesIn } from "../make/own-files.ts";
import type { AppContract } from "../spec/contract.ts";
import { README } from "../spec/run-steps.ts";

const MAX_LISTING_CHARACTERS = 4000;

/** The app's own source, then its README, which is handed over even where it is the starter's. */
export async function showFiles(app: App, { read, checks }: ShowContext<AppContract>): Promise<Shown> {
  const inProject = (path: string) => projectPathOf(app, path);
  const paths = [...app.files.keys()].filter((path) => !mayBeDeliverable(path));
  const { own } = await ownFilesIn(app, read);
  const source = own.filter((path) => outputKindOf(path) !== "markdown" && !isTest(path));
  const readmes = paths.filter((path) => README.test(path)).map(inProject);
  const parts = await Promise.all(
    [...new Set([...source, ...readmes])].map(
      async (path): Promise<WorkPart> => ({ label: path, at: { path, line: 1 }, text: (await read(path)).toString() }),
    ),
  );
  const covers = paths.map(inProject);
  const unshown = covers.filter((path) => !parts.some(({ at }) => at.path === path));
  const tested = checks.find(({ id }) => id === testsPass.id)?.measured;
  return { parts: [...parts, listingOf(unshown, tested)], covers };
}

/** An app at the project's root shares its folder with any document. Its design and research are accounts, not work. */
function mayBeDeliverable(path: string): boolean {
  const isAccount = fileNameOf(path).toLowerCase() === "design.md" || isResearchNote(path);
  return outputKindOf(path) === "markdown" && !README.test(path) && !isAccount;
}

/** Without it, an ask for tests, a logo or a Dockerfile would look unmet. */
function listingOf(paths: string[], tested: string | undefined): WorkPart {
  const listing = `The app also has these files:\n${truncate(paths.join("\n"), MAX_LISTING_CHARACTERS)}`;
  return { label: "Other files of the app", at: {}, text: tested ? `${listing}\nIts tests: ${tested}.` : listing };
}
