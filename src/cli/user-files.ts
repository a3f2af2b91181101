import { createReadStream } from "node:fs";
import { access, constants, mkdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { HandoverError, messageOf } from "../core/errors.ts";
import { extensionOf } from "../core/paths.ts";
import { isTheme, THEMES } from "../core/themes.ts";
import { listOf } from "../core/words.ts";
import type { Studio } from "../studio/studio.ts";

export async function requireFile(
  path: string,
  fix = "Check the path, and name a file, not a folder.",
): Promise<string> {
  if (!(await stat(path).catch(() => null))?.isFile()) {
    throw new HandoverError({ code: "no-such-file", kind: "not-found", problem: `There is no file at ${path}.`, fix });
  }
  await access(path, constants.R_OK).catch((cause) => {
    const problem = `You may not read ${path}.`;
    throw new HandoverError({ code: "unreadable-file", problem, fix: "Change its permissions, or use a copy.", cause });
  });
  return path;
}

/** A built-in theme's name, or the path of a file that exists. */
export async function requireTemplate(template: string | undefined): Promise<string | undefined> {
  if (template === undefined || isTheme(template)) return template;
  const themes = listOf(
    THEMES.map(({ id }) => id),
    "disjunction",
  );
  return requireFile(template, `Name a .pptx, .potx, .docx or .dotx file, or one of the themes ${themes}.`);
}

/** The id of the upload. */
export async function upload(studio: Studio, path: string): Promise<string> {
  return (await studio.uploads.add(basename(path), createReadStream(await requireFile(path)))).id;
}

export async function uploadAll(studio: Studio, paths: string[] = []): Promise<string[]> {
  for (const path of paths) await requireFile(path);
  return Promise.all(paths.map((path) => upload(studio, path)));
}

export async function writeUserFile(path: string, content: string | Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  } catch (cause) {
    const problem = `${path} could not be written: ${messageOf(cause)}.`;
    throw new HandoverError({
      code: "cannot-write",
      problem,
      fix: "Name a file in a folder that you may write to.",
      cause,
    });
  }
}

export function requireWorkbookName(path: string): void {
  if (extensionOf(path) === "xlsx") return;
  const fix = "Name an .xlsx file, or add --json and send the output to a file.";
  throw new HandoverError({ code: "not-a-workbook", problem: `${path} does not end in .xlsx.`, fix });
}
