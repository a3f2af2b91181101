import { execFile } from "node:child_process";
import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** An installed font. `characters` holds the first and last code point of each range that it can draw. */
export type Face = {
  file: string;
  postscriptName: string;
  families: string[];
  bold: boolean;
  /** Upright, of normal width, and regular or bold. */
  plain: boolean;
  characters: [number, number][];
};

const FIELDS = ["file", "postscriptname", "family", "weight", "slant", "width", "charset"];

/** Every installed font: from fontconfig, which LibreOffice asks too, or else from the system's font folders. */
export function listFaces(): Promise<Face[]> {
  // macOS and Windows come without fontconfig.
  return askFontconfig().catch(() => readFontFolders(systemFontFolders()));
}

async function askFontconfig(): Promise<Face[]> {
  const { PATH, HOME, FONTCONFIG_FILE, FONTCONFIG_PATH } = process.env;
  const format = `${FIELDS.map((field) => `%{${field}}`).join("\t")}\n`;
  const options = { env: { PATH, HOME, FONTCONFIG_FILE, FONTCONFIG_PATH }, maxBuffer: 256 * 1024 * 1024 };
  const { stdout } = await promisify(execFile)("fc-list", ["--format", format], options);
  const lines = stdout.split("\n").filter(Boolean).sort();
  return lines.map((line) => {
    const [file = "", postscriptName = "", families = "", weight, slant, width, charset = ""] = line.split("\t");
    return {
      file,
      postscriptName,
      families: families.toLowerCase().split(","),
      bold: Number(weight) >= 180,
      plain: slant === "0" && width === "100" && (weight === "80" || weight === "200"),
      characters: charset.split(" ").map((range) => {
        const [first = "", last = first] = range.split("-");
        return [Number.parseInt(first, 16), Number.parseInt(last, 16)];
      }),
    };
  });
}

function systemFontFolders(): string[] {
  const { SystemRoot = "C:\\Windows", LOCALAPPDATA = homedir() } = process.env;
  if (process.platform === "win32") return [join(SystemRoot, "Fonts"), join(LOCALAPPDATA, "Microsoft/Windows/Fonts")];
  return ["/System/Library/Fonts", "/Library/Fonts", join(homedir(), "Library/Fonts"), "/usr/share/fonts"];
}

export async function readFontFolders(folders: string[]): Promise<Face[]> {
  const faces: Face[] = [];
  for (const folder of folders) {
    // No machine has all of the usual folders.
    const names = await readdir(folder, { recursive: true }).catch(() => []);
    for (const name of names.filter((file) => /\.(ttf|otf|ttc)$/i.test(file)).sort()) {
      // A font that cannot be read is of no use to a renderer either.
      faces.push(...(await facesIn(join(folder, name)).catch(() => [])));
    }
  }
  return faces;
}

async function facesIn(file: string): Promise<Face[]> {
  const opened = await (await import("fontkit")).open(file);
  return ("fonts" in opened ? opened.fonts : [opened]).map((font) => {
    const characters: Face["characters"] = [];
    for (const code of font.characterSet) {
      const range = characters.at(-1);
      if (range?.[1] === code - 1) range[1] = code;
      else characters.push([code, code]);
    }
    const style = font.subfamilyName ?? "";
    return {
      file,
      postscriptName: font.postscriptName ?? "",
      families: [font.familyName?.toLowerCase() ?? ""],
      bold: /bold/i.test(style),
      plain: /^(regular|book|bold)$/i.test(style),
      characters,
    };
  });
}
