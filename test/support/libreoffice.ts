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

/** What LibreOffice makes of each Word file once it has itself accepted, and rejected, every tracked change: as DOCX. */
export async function settledByLibreOffice(files: Uint8Array[]): Promise<{ accepted: Buffer; rejected: Buffer }[]> {
  const folder = temporaryFolder();
  const start = (...rest) =>
    execa("soffice", [
      `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`,
      "--headless",
      "--norestore",
      ...rest,
    ]);
  const macro = `Sub Main
    Dim unseen As New com.sun.star.beans.PropertyValue
    unseen.Name = "Hidden" : unseen.Value = True
    Dim asWord As New com.sun.star.beans.PropertyValue
    asWord.Name = "FilterName" : asWord.Value = "MS Word 2007 XML"
    dispatcher = createUnoService("com.sun.star.frame.DispatchHelper")
    On Error GoTo Finish
    For n = 0 To ${files.length - 1}
      For Each way In Array("Accept", "Reject")
        doc = StarDesktop.loadComponentFromURL("${pathToFileURL(folder)}/" + CStr(n) + ".docx", "_blank", 0, Array(unseen))
        dispatcher.executeDispatch(doc.CurrentController.Frame, ".uno:" + way + "AllTrackedChanges", "", 0, Array())
        doc.storeToURL("${pathToFileURL(folder)}/" + way + CStr(n) + ".docx", Array(asWord))
        doc.close(True)
      Next
    Next
    Finish:
    StarDesktop.terminate()
  End Sub`;
  await Promise.all(files.map((bytes, at) => writeFile(join(folder, `${at}.docx`), bytes)));
  await start("--terminate_after_init");
  await writeFile(
    join(folder, "profile/user/basic/Standard/Module1.xba"),
    `<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">${macro}</script:module>`,
  );
  await start("macro:///Standard.Module1.Main");
  const made = (way, at) => readFile(join(folder, `${way}${at}.docx`));
  return Promise.all(
    files.map(async (_, at) => ({ accepted: await made("Accept", at), rejected: await made("Reject", at) })),
  );
}
