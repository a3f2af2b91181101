import type { SkillContext, SkillResult } from "../../../agent/skill.ts";
import { HandoverError } from "../../../core/errors.ts";
import { type GeneratorParser, KIND_NAMES, type LibraryEntry, type LibraryKind } from "../../../core/library.ts";
import { soundDefinition } from "../../../library/definition.ts";
import { digestOf, type ItemFiles } from "../../../library/item-files.ts";
import { Library } from "../../../library/library.ts";
import { creationsIn, placeOf, recordCreation, rootOf } from "../creations.ts";
import { BUNDLE_IS_INERT } from "./prompts.ts";

/** A generator's or an agent's one file is named `<id>.yaml`. */
type Work = { kind: LibraryKind; files: ItemFiles; replace?: boolean };

/** Saves an item to the library, copies it into the project, and records that it did. */
export async function author(
  { kind, files, replace }: Work,
  context: SkillContext,
  generators: GeneratorParser,
): Promise<SkillResult> {
  const { settings, vocabulary, workspace, records } = context;
  const library = new Library(settings.home, generators);
  const { id } = await soundDefinition(kind, files, generators, vocabulary);
  const exists = (await library.list()).some((item) => item.kind === kind && item.id === id);
  const replaces = exists ? await library.read(kind, id) : undefined;
  if (replaces) await requireLeave(replaces, replace, context);
  const saved = await library.save(kind, files, { replaces });

  await recordCreation(records, { kind, id, digest: digestOf(files) });
  await workspace.remove(placeOf(saved));
  for (const [path, bytes] of files) await workspace.write(`${rootOf(saved)}/${path}`, bytes);
  const summary = `Saved the ${KIND_NAMES[kind]} "${id}" to the library`;
  return {
    summary,
    text: `${summary}, with a copy at ${placeOf(saved)}. ${kind === "skill" ? BUNDLE_IS_INERT : ""}`.trim(),
  };
}

/** A project may go on improving what it made itself, until the user has edited it. All else needs their yes. */
async function requireLeave(item: LibraryEntry, replace: boolean | undefined, context: SkillContext): Promise<void> {
  const { kind, id, digest, builtIn } = item;
  if ((await creationsIn(context.records)).some((creation) => creation.digest === digest)) return;
  const name = `${builtIn ? "the built-in" : "your"} ${KIND_NAMES[kind]} “${id}”`;
  const request = { like: `library:${kind}/${id}`, action: `replace ${name} with an agent's version`, inPerson: true };
  if (replace && (await context.approve(request))) return;
  throw new HandoverError({
    code: "id-taken",
    kind: "conflict",
    problem: `The library already has the ${KIND_NAMES[kind]} "${id}"${replace ? ", and the user did not let it be replaced" : ""}.`,
    fix: `Choose another id.${replace ? "" : " Only if the brief asks to change that very one, set `replace`: the user is then asked."}`,
  });
}
