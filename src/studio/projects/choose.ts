import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { droppedAfter, droppedAmong, withDependents } from "../../core/change-needs.ts";
import type { Choice, ListedChange } from "../../core/choice.ts";
import type { Contract } from "../../core/contract.ts";
import { HandoverError } from "../../core/errors.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { listOfFirst, plural } from "../../core/words.ts";
import { kindOf } from "../../kinds/index.ts";
import type { StoredAsk } from "../../store/schema.ts";
import { Workspace } from "../../store/workspace.ts";
import { changedFilesIn } from "../changed-files.ts";
import { markDerived } from "../changes/derived.ts";
import { keepUsersFiles } from "../changes/merge.ts";
import { changedFileIn, changeSetOf } from "../choices/change-sets.ts";
import { storedFiles } from "../delivery/presentation.ts";
import type { Services } from "../services.ts";
import { type Latest, latestWithEdits, refuseUnsavedEdits } from "./latest.ts";
import { openNextRun, revisionByHand } from "./next-run.ts";
import { runSettingsOf } from "./open-run.ts";

const MOST_NAMED = 12;

/** Makes the file again with the changes that the user wants, as a new revision, and checks it. */
export async function chooseChanges(services: Services, id: string, choice: Choice): Promise<void> {
  const { store } = services;
  const latest = await latestWithEdits(store, id);
  refuseUnsavedEdits(latest, "Building the file again could cost");
  const stored = storedFiles(store, id, latest.files);
  const { path, changes, contract } = await changedFileIn(stored, latest.planned, choice.path);
  if (choice.base !== undefined) {
    const seen = await changeSetOf(store, id, { path, revision: choice.base });
    if (!isDeepStrictEqual(seen.changes, changes)) throw changedSince(path, choice.base);
  }

  const [drop, take] = [idsMeant(changes, choice.drop), idsMeant(changes, choice.take)];
  refuseContradiction(changes, drop, take);
  const dropped = droppedAfter(changes, droppedAmong(changes), { drop, take });
  const turned = changes.filter((change) => change.dropped !== dropped.has(change.id));
  if (turned.length === 0) throw nothingToChoose();

  const files = await builtWithout(latest, contract, dropped);
  const all = (await changedFilesIn(storedFiles(store, id, files), latest.planned)).flatMap((file) => file.changes);
  const { tasks, revision } = revisionByHand(latest, files, choiceInWords(turned, [...drop, ...take]));
  await openNextRun(services, latest, {
    purpose: "choose",
    options: runSettingsOf(services, {}, latest.run.options),
    tasks,
    revision: { ...revision, asks: latest.revision.asks.map((ask) => afterChoice(ask, all)) },
  });
}

/** It is built apart, so that changes which cannot be made together leave the project as it was. */
async function builtWithout(latest: Latest, contract: Contract, dropped: ReadonlySet<string>): Promise<Snapshot> {
  const { blobs, records, files } = latest;
  const workspace = new Workspace(await mkdtemp(join(tmpdir(), "handover-")));
  try {
    await blobs.unpack(workspace.root, files);
    await kindOf(contract).changes?.choose({ contract, workspace, records }, dropped);
    return keepUsersFiles(files, await markDerived(latest, await blobs.capture(workspace, files)));
  } finally {
    await rm(workspace.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** An ask stands for all its changes. */
function idsMeant(changes: ListedChange[], named: string[] = []): string[] {
  return named.flatMap((name) => {
    const meant = changes.filter(({ id, ask }) => id === name || ask === name);
    if (meant.length > 0) return meant.map(({ id }) => id);
    const ids = changes.map(({ id }) => id);
    throw new HandoverError({
      code: "no-such-change",
      problem: `There is no change ${name}, and no ask of that name has any.`,
      fix: ids.length > 0 ? `The changes are ${listOfFirst(ids, MOST_NAMED)}.` : "The file has no changes.",
    });
  });
}

function refuseContradiction(changes: ListedChange[], drop: string[], take: string[]): void {
  const going = withDependents(changes, drop);
  const torn = take.find((id) => going.has(id));
  if (torn === undefined) return;
  throw new HandoverError({
    code: "contradictory-choice",
    problem: drop.includes(torn)
      ? `${torn} cannot be both taken and dropped.`
      : `${torn} cannot be taken, since it needs a change that is to be dropped.`,
    fix: "Leave one of the two out.",
  });
}

/** The user has had the last word on an ask whose change they dropped. One that was unmet before stays so. */
function afterChoice({ declined, ...ask }: StoredAsk, changes: ListedChange[]): StoredAsk {
  const own = changes.filter((change) => change.ask === ask.id);
  const { size } = droppedAmong(own);
  if (size === 0 || ask.judgement?.verdict === "unmet") return ask;
  const share = size < own.length ? `${size} of its ${plural(own.length, "change")}` : "all its changes";
  return { ...ask, declined: `You dropped ${own.length === 1 ? "its change" : share}.` };
}

/** "Dropped c2, and with it c5. Took c3 again." `turned` are still as they were before the choice. */
function choiceInWords(turned: ListedChange[], named: string[]): string {
  const list = (changes: ListedChange[]) =>
    listOfFirst(
      changes.map(({ id }) => id),
      MOST_NAMED,
    );
  const sentence = (verb: string, changes: ListedChange[]) => {
    const own = changes.filter(({ id }) => named.includes(id));
    const along = changes.filter(({ id }) => !named.includes(id));
    if (own.length === 0 || along.length === 0) return changes.length > 0 ? [`${verb} ${list(changes)}.`] : [];
    return [`${verb} ${list(own)}, and with ${own.length === 1 ? "it" : "them"} ${list(along)}.`];
  };
  const taken = turned.filter((change) => change.dropped);
  const dropped = turned.filter((change) => !change.dropped);
  return [...sentence("Dropped", dropped), ...sentence("Took", taken)].join(" ");
}

function changedSince(path: string, base: number): HandoverError {
  return new HandoverError({
    code: "changed-since",
    kind: "conflict",
    problem: `The changes to ${path} are no longer those of revision ${base}.`,
    fix: "List them again, and send the newest revision as `base`.",
    fixOnPage: "Your choice is kept. Look at the changes as they are now, and apply it again.",
  });
}

function nothingToChoose(): HandoverError {
  return new HandoverError({
    code: "nothing-to-save",
    problem: "That choice leaves every change as it is.",
    fix: "Drop a change that is taken, or take one that was dropped.",
  });
}
