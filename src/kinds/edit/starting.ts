import { HandoverError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { MAX_NAME_BYTES } from "../../store/file-names.ts";
import { LITTER } from "../../store/workspace.ts";
import type { Starting } from "../starting.ts";
import { INSTRUCTION } from "./prompts.ts";
import type { EditContract } from "./spec/contract.ts";
import { formatOf, isTracked, originalRecordOf } from "./spec/files.ts";

/** What cannot be changed as it is, by the format to save it in. */
const OLD_FORMATS = { docx: ["doc", "dot"], pptx: ["ppt", "pps", "pot"], xlsx: ["xls", "xlt"] };
const OTHER_FORMATS = {
  docx: ["dotx", "dotm", "odt", "rtf", "pages"],
  pptx: ["potx", "potm", "ppsx", "ppsm", "odp", "key"],
  xlsx: ["xltx", "xltm", "xlsb", "ods", "numbers"],
};

const betterAmong = (formats: Record<string, string[]>, name: string) =>
  Object.keys(formats).find((better) => formats[better]?.includes(extensionOf(name)));

function refusalOf(name: string): HandoverError | null {
  const [old, other] = [betterAmong(OLD_FORMATS, name), betterAmong(OTHER_FORMATS, name)];
  if (!old && !other) return null;
  return new HandoverError({
    code: old ? "old-format" : "unsupported-format",
    problem: `${name} is ${old ? "in an old binary Office format" : `a .${extensionOf(name)} file`}, which Handover cannot change.`,
    fix: `Open it and save it as .${old ?? other}.`,
  });
}

/** The files that are kept beside it have its name, and more. */
const LONGEST_NAME_BYTES = MAX_NAME_BYTES - 35;

function refuseBadName(name: string): void {
  const refuse = (problem: string, fix: string) => {
    throw new HandoverError({ code: "bad-name", problem, fix });
  };
  if (LITTER.test(name))
    refuse(`${name} is named like the lock file of an open document.`, "Give the document itself, or rename this one.");
  if (Buffer.byteLength(name) > LONGEST_NAME_BYTES)
    refuse(`The name of ${name} is longer than ${LONGEST_NAME_BYTES} bytes.`, "Give the file a shorter name.");
}

export const starting: Starting<EditContract> = {
  takes: "a Word, PowerPoint or Excel file (.docx, .pptx, .xlsx)",
  claims: (name) => Boolean(formatOf(name) ?? refusalOf(name)),
  async validate(location, name) {
    const refusal = refusalOf(name);
    if (refusal) throw refusal;
    refuseBadName(name);
    await (await import("./make/begin.ts")).validateOriginal(location, name);
  },
  recordOf: originalRecordOf,
  files: async (name, records) => (await import("./make/begin.ts")).firstFiles(name, records),
  showsOriginal: isTracked,
  step: (path, { wholeFile }) => ({
    key: "edit",
    title: `Change ${path}`,
    instruction: INSTRUCTION(path),
    role: "editor",
    tier: "standard",
    skills: [],
    dependsOn: [],
    contract: { kind: "edit", path, ...(wholeFile && { wholeFile }) },
  }),
};
