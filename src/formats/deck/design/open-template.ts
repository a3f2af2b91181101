import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { HandoverError } from "../../../core/errors.ts";
import { isTheme, THEMES } from "../../../core/themes.ts";
import { listOf } from "../../../core/words.ts";
import { refuseOversized } from "../../ooxml/open-package.ts";
import type { Package } from "../../ooxml/package.ts";
import { openPresentation } from "../../pptx/presentation.ts";
import { themeTemplate } from "./built-in.ts";

/** `template` is a built-in theme's name, or a file's path. */
export async function openTemplate(template: string, name = basename(template)): Promise<Package> {
  if (isTheme(template.toLowerCase())) return themeTemplate(template.toLowerCase());
  const file = await stat(template).catch(() => null);
  if (!file?.isFile()) {
    throw new HandoverError({
      code: "no-such-template",
      problem: `There is no template file or built-in theme called ${template}.`,
      fix: `Give the path of a .pptx or .potx file, or one of the themes ${themeNames()}.`,
    });
  }
  refuseOversized(file.size, name);
  return openPresentation(await readFile(template), name);
}

export function themeNames(): string {
  const names = THEMES.map(({ id }) => id);
  return listOf(names, "disjunction");
}
