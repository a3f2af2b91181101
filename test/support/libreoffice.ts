import { readdir, readFile, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { pdfPageTexts } from "../../src/formats/pdf/page-texts.ts";
import { temporaryFolder } from "./contexts.ts";

/** Every sheet, as it is shown, in UTF-8 with tabs. */
const SHEETS = "csv:Text - txt - csv (StarCalc):9,34,76,1,,0,false,true,true,false,false,-1";

/** The files that LibreOffice makes of one. `to` is its name for a format, such as "docx". */
export async function convertedByLibreOffice(name, bytes, to): Promise<Buffer[]> {
  const folder = temporaryFolder();
  const [input, made] = [join(folder, `file${extname(name)}`), join(folder, "made")];
  await writeFile(input, bytes);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  await execa("soffice", [profile, "--headless", "--norestore", "--convert-to", to, "--outdir", made, input]);
  return Promise.all((await readdir(made)).map((file) => readFile(join(made, file))));
}

/** What LibreOffice shows of a Word file, a deck or a workbook: a witness that shares no code with Handover's readers. */
export async function textByLibreOffice(name, bytes): Promise<string> {
  if (extname(name) === ".xlsx") return (await convertedByLibreOffice(name, bytes, SHEETS)).join("\n");
  const [pdf] = await convertedByLibreOffice(name, bytes, "pdf");
  return (await pdfPageTexts(pdf)).join("\n");
}
