import type { CheckResult, Finding } from "../../../core/check.ts";
import { knownError } from "../../../core/errors.ts";
import { plural } from "../../../core/words.ts";
import { type CheckContext, defineCheck, hashesOf, runChecks } from "../../../evidence/check.ts";
import { sha256 } from "../../../store/hash.ts";
import { LIST_FIX, parseChangeList } from "../change-list.ts";
import { figuresMarkdown } from "../figures/markdown.ts";
import { type ChangeList, takenOf } from "../spec/changes.ts";
import type { EditContract } from "../spec/contract.ts";
import { changeListPathOf, figuresPathOf, formatOf, originalRecordOf } from "../spec/files.ts";
import { checkCleanCopy } from "./clean-copy.ts";
import type { Versions } from "./faults/fault.ts";
import { checkFaults } from "./faults/index.ts";
import { checkFigures } from "./figures.ts";
import { straysIn } from "./proofs.ts";
import { findingsOf } from "./strays.ts";

const SCOPE = { id: "edit.scope", claim: "Only the listed changes were made, and each belongs to an ask" };

const BUILD_AGAIN = {
  fix: "Only the office tools may change this file. Call office_withdraw, with no ids if need be, to have it built again from its list.",
  fixOnPage: "If you changed the file yourself, waive this check, or start a new project from your version.",
};

type Subject = Versions & { list: ChangeList; context: CheckContext<EditContract> };

const scope = defineCheck<Subject>({
  ...SCOPE,
  async inspect(subject) {
    const { list } = subject;
    const dropped = list.changes.length - takenOf(list).length;
    return {
      findings: [...(await strays(subject)), ...unasked(subject)],
      measured: `${plural(takenOf(list).length, "change")}${dropped > 0 ? `, and ${dropped} dropped` : ""}`,
    };
  },
});

async function strays({ list, context, ...versions }: Subject): Promise<Finding[]> {
  const { path, original } = versions;
  const format = formatOf(path);
  if (!format || list.original !== sha256(original))
    return [{ at: { path }, problem: `${changeListPathOf(path)} lists changes to another file.`, fix: LIST_FIX }];
  const listed = { author: list.author, changes: takenOf(list) };
  return findingsOf(straysIn(format, versions, listed, context.signal), path, BUILD_AGAIN);
}

function unasked({ path, list, context: { asks } }: Subject): Finding[] {
  return takenOf(list)
    .filter((change) => !asks.some(({ id }) => id === change.ask))
    .map(({ id, ask, effect }) => ({
      at: { path },
      problem: `Change ${id} (${effect.where}) is listed under ${ask}, which is no ask of this project.`,
      fix: "Withdraw it. Make it again only if the user asked for it.",
      fixOnPage: "Drop the change.",
    }));
}

/** A follow-up may take everything back, and so may the user. */
const changed = defineCheck<Subject>({
  id: "edit.changed",
  claim: "The file was changed",
  applies: ({ list, context }) => context.run.revision === 1 || takenOf(list).length > 0 || list.issued === 0,
  inspect: ({ path, original, edited }) =>
    Buffer.compare(original, edited) !== 0
      ? []
      : [
          {
            at: { path },
            problem: `${path} is still as the user gave it.`,
            fix: "Make the changes with office_change. If what is asked for cannot be done, call task_cannot.",
            fixOnPage: "Say in a follow-up what should change, and where.",
          },
        ],
});

export async function checkEdit(context: CheckContext<EditContract>): Promise<CheckResult[]> {
  const { contract, files, workspace, records } = context;
  const { path = "" } = contract;
  const judged = { target: path, files: hashesOf(files, [path, changeListPathOf(path)]) };
  const only = (inspection: Awaited<ReturnType<typeof scope.inspect>>) =>
    runChecks([{ ...SCOPE, inspect: () => inspection }], null, judged);

  if (!(await records.exists(originalRecordOf(path)))) {
    const notRun = `The original of ${path} did not travel with this hand-over. Check it where it was made, or export it again with whole attachments.`;
    const markdown = files.has(figuresPathOf(path)) ? await workspace.readText(figuresPathOf(path)) : "";
    return [...(await only({ notRun })), ...(await checkFigures(path, markdown, contract, context))];
  }
  const missing = [path, changeListPathOf(path)].find((each) => !files.has(each));
  if (missing) {
    const fixOnPage = "Restore a revision that has it.";
    return only([{ at: { path: missing }, problem: `${missing} is missing.`, fix: BUILD_AGAIN.fix, fixOnPage }]);
  }
  let list: ChangeList;
  try {
    list = parseChangeList(path, await workspace.read(changeListPathOf(path)));
  } catch (error) {
    const known = knownError(error);
    if (!known) throw error;
    return only([{ at: { path: changeListPathOf(path) }, problem: known.problem, fix: known.fix }]);
  }

  const versions = { path, original: await records.read(originalRecordOf(path)), edited: await workspace.read(path) };
  return [
    ...(await runChecks([scope, changed], { ...versions, list, context }, judged)),
    ...(await checkCleanCopy(path, list.author, context)),
    ...(await checkFaults(versions, context, judged)),
    ...(await checkFigures(path, figuresMarkdown(list), contract, context)),
  ];
}
