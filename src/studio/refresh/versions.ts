import { HandoverError, knownError } from "../../core/errors.ts";
import { fileNameOf } from "../../core/paths.ts";
import { currentSources, tablesOf } from "../../sources/attachments/stored.ts";
import { addAttachment, attachmentAddress } from "../../sources/attachments.ts";
import type { Stores } from "../../sources/computed/recipes.ts";
import type { Version } from "./pairing.ts";

export async function currentVersions(
  attachments: { record: string }[],
  { sources, records }: Stores,
): Promise<Version[]> {
  const all = currentSources(await sources.list());
  const versions = attachments.map(async ({ record }) => {
    const source = all.find(({ address }) => address === attachmentAddress(fileNameOf(record)));
    return source ? [{ name: source.title, record, source, tables: await tablesOf(records, source) }] : [];
  });
  return (await Promise.all(versions)).flat();
}

/** Reads a new file into `staged`, under an address of its own and the user's name for it. */
export async function readVersion(
  { name, record, location }: { name: string; record: string; location: string },
  staged: Stores,
): Promise<Version> {
  const attachment = { name: fileNameOf(record), title: name, location };
  const context = { ...staged, trace: () => {}, signal: new AbortController().signal };
  const source = await addAttachment(attachment, context).catch((cause) => {
    if (knownError(cause)?.code !== "needs-vision") throw cause;
    const problem = `${name} is a picture or a scan, which code cannot read.`;
    throw new HandoverError({ code: "not-refreshable", problem, fix: "Attach it to a follow-up instead.", cause });
  });
  return { name, record, source, tables: await tablesOf(staged.records, source) };
}
