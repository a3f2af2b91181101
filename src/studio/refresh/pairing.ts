import { HandoverError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import type { Source } from "../../core/source.ts";
import { asArgument, listOf } from "../../core/words.ts";
import type { StoredTable } from "../../formats/table.ts";
import { keyOf } from "./places/names.ts";

/** `name` is the user's, and `record` where the project keeps it. */
export type Version = { name: string; record: string; source: Source; tables: StoredTable[] };

const layoutOf = ({ tables }: Version) =>
  JSON.stringify(tables.map(({ sheet, columns }) => [sheet, columns.map(({ name }) => keyOf(name)).sort()]).sort());

const isCalled = (name: string) => (old: Version) =>
  keyOf(old.name) === keyOf(name) || keyOf(old.record) === keyOf(`attachments/${name}`);

/** Each new file with the attachment that it replaces: the one that is named, or the only one that it can mean. */
export function pairVersions(added: Version[], current: Version[], replaces: string[] = []): [Version, Version][] {
  const names = listOf(
    current.map(({ name }) => name),
    "disjunction",
  );
  const refusal = (problem: string, file = added[0]) =>
    new HandoverError({
      code: "unclear-replacement",
      problem,
      fix: `Write \`--attach ${asArgument(file?.name ?? "NEW")} --replaces OLD\`, where OLD is ${names}. A further file comes with \`handover revise\`.`,
      fixOnPage: "Choose what each file replaces. A further file comes with a follow-up.",
    });
  if (replaces.length > 0 && replaces.length !== added.length)
    throw refusal("Either every new file says what it replaces, or none does.");
  const named = added.map((file, index) => current.filter(isCalled(replaces[index] || file.name)));
  const free = current.filter((old) => !named.flat().includes(old));
  const pairs = added.map((file, index): [Version, Version] => {
    const said = replaces[index];
    const alike = free.filter(({ name }) => extensionOf(name) === extensionOf(file.name));
    const fitting = free.filter((old) => file.tables.length > 0 && layoutOf(old) === layoutOf(file));
    const [old] = [named[index] ?? [], ...(said ? [] : [fitting, alike])].find(({ length }) => length === 1) ?? [];
    if (old) return [file, old];
    throw refusal(
      said ? `${said} is not among the attachments.` : `It is not clear which attachment ${file.name} replaces.`,
      file,
    );
  });
  const [file, twice] = pairs.find(([, old], index) => pairs.findIndex((pair) => pair[1] === old) < index) ?? [];
  if (twice) throw refusal(`More than one file would replace ${twice.name}.`, file);
  return pairs;
}
