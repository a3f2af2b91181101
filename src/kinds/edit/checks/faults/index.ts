import type { CheckResult, FileHash } from "../../../../core/check.ts";
import { HandoverError } from "../../../../core/errors.ts";
import { plural } from "../../../../core/words.ts";
import { type Check, type CheckTools, runChecks } from "../../../../evidence/check.ts";
import { type Format, formatOf } from "../../spec/files.ts";
import type { Compared, FaultFinder, Versions } from "./fault.ts";
import { packageFaultsOf, SOUND_PACKAGE } from "./package.ts";

const MOST_LISTED = 50;

const FINDERS: Record<Format, () => Promise<FaultFinder>> = {
  word: async () => (await import("./word.ts")).wordFaults,
  slides: async () => (await import("./slides.ts")).slideFaults,
  sheets: async () => (await import("./sheets.ts")).sheetFaults,
};

/**
 * Looks for faults in both files. Only those that the changes brought fail a required check; the last result lists
 * the others. Of a deck, the result of `edit.render` has pictures of the changed slides, before and after.
 */
export async function checkFaults(
  versions: Versions,
  tools: CheckTools,
  judged: { target: string; files: FileHash[] },
): Promise<CheckResult[]> {
  const compared = await compare(versions, tools);
  return runChecks([...compared.map(newFaults), oldFaults(compared)], null, judged);
}

async function compare(versions: Versions, tools: CheckTools): Promise<Compared[]> {
  const format = formatOf(versions.path);
  if (!format) return [];
  const findFaults = await FINDERS[format]();
  try {
    const outcome = await packageFaultsOf(format, versions, tools.signal);
    return [{ ...SOUND_PACKAGE, outcome }, ...(await findFaults(versions, tools))];
  } catch (error) {
    if (!(error instanceof HandoverError)) throw error;
    const { problem, fix, fixOnPage } = error;
    return [
      { ...SOUND_PACKAGE, outcome: { added: [{ at: { path: versions.path }, problem, fix, fixOnPage }], old: [] } },
    ];
  }
}

function newFaults({ outcome, ...about }: Compared): Check<null> {
  if ("notRun" in outcome) return { ...about, inspect: () => outcome };
  const { added, old: _, ...more } = outcome;
  const counted = added.length > MOST_LISTED && { measured: plural(added.length, "fault") };
  return { ...about, inspect: () => ({ findings: added.slice(0, MOST_LISTED), ...more, ...counted }) };
}

function oldFaults(compared: Compared[]): Check<null> {
  const old = compared.flatMap(({ outcome }) => ("old" in outcome ? [outcome.old] : []));
  const fix = "It was in your file already, and was left as it is. Ask for it to be mended, if it matters.";
  return {
    id: "edit.old-faults",
    claim: "No fault came with the original",
    required: false,
    inspect: () => ({
      findings: old.flatMap((sort) => sort.slice(0, MOST_LISTED)).map(({ at, problem }) => ({ at, problem, fix })),
      measured: plural(old.flat().length, "fault"),
      // Mending what nobody asked for would be a change that belongs to no ask.
      repairable: false,
    }),
  };
}
