import type { Finding } from "../../core/check.ts";
import { damageIn } from "../../formats/control-characters.ts";

export const NO_CONTROL_CHARACTERS = "No control characters are left in it";

/** `text` must be as it is stored: reading it for a model or an export tidies these characters away. */
export function controlCharacterFindings(path: string, text: string): Finding[] {
  return damageIn(path, text).map(({ line, what, fix }) => ({
    at: { path, line },
    problem: `${path} has ${what} on line ${line}.`,
    fix,
  }));
}
