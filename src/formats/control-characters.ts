import { outputKindOf } from "../core/output-kind.ts";
import { extensionOf } from "../core/paths.ts";

/** `what` completes "The file has …". */
export type Damage = { line: number; what: string; fix: string };

const MOST_REPORTED = 20;
/** A replacement character between backticks is being written about. */
const CONTROL = /[^\P{Cc}\t\n\r]|[\ufffe\uffff]|(?<!`)\ufffd|\ufffd(?!`)/gu;
const PAGE_BREAK = /^\f(?=\r?$)/gm;
const NAMES: Record<string, string> = {
  "\0": "a NUL",
  "\b": "a backspace",
  "\v": "a vertical tab",
  "\f": "a form feed",
  "\x1b": "an escape character",
  "\ufffd": "a replacement character",
};

/** The letter that JSON reads, after a single backslash, as this character. */
const ESCAPE_LETTERS: Record<string, string> = { "\b": "b", "\f": "f", "\t": "t", "\n": "n", "\r": "r" };
const CODE_OR_MATHS =
  /```[^`]*```|`[^`\n]*`|(?<maths>\$\$[^$]{1,2000}\$\$|\$(?! )[^$`]{1,400}(?<![ \n])\$(?![\w{(])|\\\([^$\\]{1,400}\\\))/g;
/** What is left of LaTeX's commands that start with t, r or n. */
const REMAINS =
  /(?:\t(?:imes|ext(?:bf|it|rm|tt|sf|style)?|heta|au|anh?|o|op|ilde|frac|riangle|herefore)|\r[a-z]+|\n(?:eq|abla|otin|leq|geq|exists|(?<ambiguous>u|e|eg|ot|i|mid)))(?![a-zA-Z])/g;

/** Characters that no reader is meant to see, in a file's text as it is stored. */
export function damageIn(path: string, text: string): Damage[] {
  const kind = outputKindOf(path);
  const mayHoldMaths = kind === "markdown" || kind === "text" || kind === "html" || extensionOf(path) === "tex";
  // In plain text and source code, a form feed on a line of its own is an old way to start a page.
  const searched = kind === "markdown" ? text : text.replace(PAGE_BREAK, " ");
  const offsets = [
    ...Array.from(searched.matchAll(CONTROL), ({ index }) => index),
    ...(mayHoldMaths ? brokenCommandsIn(text) : []),
  ].sort((one, other) => one - other);

  const damage: Damage[] = [];
  let [line, counted] = [1, 0];
  for (const offset of offsets) {
    for (; counted < offset; counted++) if (text[counted] === "\n") line++;
    const { what, fix } = describe(text, offset);
    if (!damage.some((known) => known.line === line && known.what === what)) damage.push({ line, what, fix });
    if (damage.length === MOST_REPORTED) break;
  }
  return damage;
}

function brokenCommandsIn(text: string): number[] {
  return [...text.matchAll(CODE_OR_MATHS)].flatMap(({ groups, index }) => {
    const maths = groups?.maths ?? "";
    // A formula that is set on lines of its own may well start one with the variable u or e.
    const isOnItsOwnLines = /\n[ \t]*\$\$$/.test(maths.slice(-40));
    return [...maths.matchAll(REMAINS)]
      .filter((remains) => !(isOnItsOwnLines && remains.groups?.ambiguous))
      .map((remains) => index + remains.index);
  });
}

function describe(text: string, offset: number): Omit<Damage, "line"> {
  const character = text.charAt(offset);
  const letter = ESCAPE_LETTERS[character];
  const [rest] = /^[a-z]+/.exec(text.slice(offset + 1, offset + 20)) ?? [];
  const code = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  if (letter && rest) {
    return {
      what: `the control character ${code} where \\${letter}${rest} seems to be meant`,
      fix: `In JSON, a single backslash before ${letter} makes a control character. Write the text again with every backslash doubled in the tool's arguments, as in \\\\${letter}${rest}.`,
    };
  }
  return {
    what: `${NAMES[character] ?? "a control character"} (${code})`,
    fix:
      character === "\ufffd"
        ? "It stands where a character was lost. Write the character that was meant."
        : "Remove it. If code needs it, write it as an escape sequence, with the backslash doubled in JSON.",
  };
}
