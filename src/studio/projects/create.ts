import type { Contract } from "../../core/contract.ts";
import { HandoverError, parseInput } from "../../core/errors.ts";
import type { Generator } from "../../core/library.ts";
import type { Again, NewProject } from "../../core/requests.ts";
import { foldForSearch } from "../../core/search-text.ts";
import { Snapshot } from "../../core/snapshot.ts";
import { truncate } from "../../core/words.ts";
import { ContractSchema, kinds } from "../../kinds/index.ts";
import { fillStep, firstAnswer, type Inputs, unusedInputNotes, validateInputs } from "../../library/inputs.ts";
import { newId } from "../../store/ids.ts";
import { appendTrace } from "../../store/journal.ts";
import { loadProject, loadRevisions, titleColumns } from "../../store/rows.ts";
import type { RunSettings, StoredRequest } from "../../store/schema.ts";
import { saveSnapshot, snapshotId } from "../../store/snapshots.ts";
import { type BrandCopy, chosenBrand, copyOfBrand } from "../brands/copy-brand.ts";
import { brandRecordsOf, templateRecordsOf } from "../house-style.ts";
import { commitAndAdvance } from "../jobs/advance.ts";
import { originalRecordsOf, refuseOtherContract, reservedRecordsOf, startingFilesOf } from "../original.ts";
import { withDefaultContracts, withUsersContract } from "../planning/contracts.ts";
import { preflight, underRequest } from "../planning/preflight.ts";
import { attachmentsIn } from "../refresh/records.ts";
import type { Services } from "../services.ts";
import {
  freeRecordFor,
  type GivenFile,
  givenAttachments,
  givenOriginal,
  givenTemplates,
  keepGivenFiles,
} from "./given-files.ts";
import { openRun, requireModel, runSettingsOf, usableWords } from "./open-run.ts";

type Order = {
  brief: string;
  title: string | undefined;
  request: StoredRequest;
  files: GivenFile[];
  brandFiles?: BrandCopy["files"];
  recordingUrl?: string;
};

/** Refuses all that can be refused at once, stores the project, and leaves the rest to the background. */
export async function createProject(
  services: Services,
  asked: NewProject,
  recording?: { baseUrl: string },
): Promise<string> {
  const { brief: text, title, generatorId, template, edit, brand: wanted, ...request } = asked;
  const brief = usableWords(text, "brief");
  const generator = request.generator ?? (generatorId ? await services.library.generator(generatorId) : undefined);
  const inputs = generator && (await validateInputs(generator, request.inputs));
  if (!generator && Object.keys(request.inputs ?? {}).length > 0) {
    throw new HandoverError({
      code: "invalid-inputs",
      problem: "Inputs were given, but no generator to take them.",
      fix: "Name a generator, or say it all in the brief.",
    });
  }
  if (!recording) requireModel(services);
  const original = edit === undefined ? undefined : await givenOriginal(services, edit);
  if (original && !generator) refuseOtherContract(original.record, request.contract);
  const reserved = reservedRecordsOf({ edit: original?.record });
  const attachments = await givenAttachments(services, request.attachments, reserved, { atOnce: true });
  const templates = await givenTemplates(services, template);
  // A recording was made without a brand, and must play as it was made.
  const brand = await chosenBrand(services.brands, recording ? null : wanted);
  const copy = brand && (await copyOfBrand(brand));
  return storeProject(services, {
    brief,
    title: title?.trim() || undefined,
    request: {
      ...request,
      generator,
      inputs,
      attachments: attachments.map(({ record }) => record),
      edit: original?.record,
      ...templates.chosen,
      brand: copy?.kit,
      recorded: Boolean(recording),
    },
    files: [...attachments, ...templates.files, ...(original ? [original] : [])],
    brandFiles: copy?.files,
    recordingUrl: recording?.baseUrl,
  });
}

export async function runAgain(services: Services, id: string, changes: Again = {}): Promise<string> {
  const { brief, title, titled, request, revision } = await loadProject(services.store.db, id);
  requireModel(services);
  const records = services.store.records(id);
  const current = await attachmentsIn(
    records,
    await loadRevisions(services.store.db, id),
    revision,
    request.attachments,
  );
  const files: GivenFile[] = [];
  for (const { record, name } of current)
    files.push({
      record: freeRecordFor(name, [...reservedRecordsOf(request), ...files.map((file) => file.record)]),
      location: await records.resolve(record),
    });
  const attachments = files.map(({ record }) => record);
  for (const record of [...originalRecordsOf(request), ...templateRecordsOf(request), ...brandRecordsOf(request)])
    files.push({ record, location: await records.resolve(record) });
  return storeProject(services, {
    brief,
    title: titled ? title : undefined,
    request: { ...request, ...changes, attachments, mode: undefined, recorded: false, planStarted: false },
    files,
  });
}

function generatorsContracts(
  generator: Generator,
  brief: string,
  inputs: Inputs,
  contract: Contract | undefined,
): Contract[] {
  const steps = withDefaultContracts(
    generator.steps.map((step) => fillStep(step, brief, inputs)),
    false,
  );
  return (contract ? withUsersContract(steps, contract) : steps).flatMap((step) =>
    step.contract
      ? parseInput(
          ContractSchema,
          step.contract,
          `With these inputs, the contract of step "${step.key}"`,
          "Change the input that it is filled from.",
        )
      : [],
  );
}

/** What is known to be wanted before any model has been asked. */
function foreseenContracts({ brief, request }: Order): Contract[] {
  const { generator, inputs = {}, contract } = request;
  const named = kinds.flatMap((kind) => kind.askedFor?.({ ...request, brief }) ?? []);
  // "Update this deck" asks for no new one.
  const unplanned = contract ? [contract] : request.edit ? [] : named;
  const contracts = generator ? generatorsContracts(generator, brief, inputs, contract) : unplanned;
  return contracts.map((each) => underRequest(each, request));
}

function optionsFor(services: Services, { request, recordingUrl }: Order): RunSettings {
  // The user's files are not to leak into searches unasked.
  const web = recordingUrl ? false : (request.web ?? !(request.attachments?.length || request.edit));
  return { ...runSettingsOf(services, { ...request, web }), recordingUrl };
}

/** Until a plan or the user names the project. A brief made from a form opens with the generator's own name. */
function workingTitle({ brief, request: { generator, inputs = {} } }: Order): string {
  const firstLine = (text: string) => truncate(text.split("\n")[0]?.trim() ?? "", 80);
  if (!generator) return firstLine(brief);
  const subject = firstLine(brief) === generator.name ? firstAnswer(generator, inputs) : brief;
  return subject ? `${generator.name}: ${firstLine(subject.trim())}` : generator.name;
}

async function storeProject(services: Services, order: Order): Promise<string> {
  const { brief, title, request, files } = order;
  const id = newId("p");
  const options = optionsFor(services, order);
  const records = services.store.records(id);
  await preflight(services, foreseenContracts(order), options, request);
  await keepGivenFiles(records, files);
  for (const { record, bytes } of order.brandFiles ?? []) await records.write(record, bytes);

  const createdAt = new Date().toISOString();
  const startingFiles = await startingFilesOf(services.store, id, request);
  const [empty, first] = [snapshotId(new Snapshot()), snapshotId(startingFiles)];
  const start = { status: "planning" as const, runId: "", createdAt };
  await commitAndAdvance(services, id, async (transaction) => {
    await transaction
      .insertInto("projects")
      .values({
        ...start,
        ...titleColumns(title ?? workingTitle(order)),
        titled: title ? 1 : 0,
        id,
        brief,
        searchBrief: foldForSearch(brief),
        request: JSON.stringify(request),
        revision: 1,
        syncedSnapshot: empty,
        updatedAt: createdAt,
      })
      .execute();
    await saveSnapshot(transaction, id, new Snapshot());
    if (first !== empty) await saveSnapshot(transaction, id, startingFiles);
    await transaction
      .insertInto("revisions")
      .values({
        ...start,
        projectId: id,
        number: 1,
        origin: "brief",
        words: brief,
        baseSnapshot: first,
        snapshot: first,
      })
      .execute();
    const runId = await openRun(services, transaction, {
      projectId: id,
      revision: 1,
      purpose: "work",
      options,
      status: "planning",
      message: "Project received. Planning.",
    });
    const unused = unusedInputNotes(request).map((message) => ({
      runId,
      entry: { kind: "plan" as const, message, failed: true },
    }));
    if (unused.length > 0) await appendTrace(transaction, id, unused);
  });
  return id;
}
