import { HandoverError, joinAdvice, problemOf, rethrowIfHalted } from "../../../core/errors.ts";
import { withExtension } from "../../../core/paths.ts";
import type { CheckContext } from "../../../evidence/check.ts";
import { normalizeMarkdown } from "../../../formats/markdown.ts";
import { sha256 } from "../../../store/hash.ts";
import type { PreflightContext } from "../../planning.ts";
import { type ExportRecord, exportInputs, exportRecordName } from "../checks/exports.ts";
import type { DocumentContract } from "../spec/contract.ts";

export async function requireExporters(context: PreflightContext<DocumentContract>): Promise<void> {
  const { contract, host, hasWordTemplate } = context;
  if (!contract.exports?.includes("pdf")) return;
  const printer = await (hasWordTemplate ? host.office : host.browser).probe();
  if (printer.available) return;
  const printed = hasWordTemplate ? "in a Word template is printed by LibreOffice" : "is printed by a browser";
  throw new HandoverError({
    code: hasWordTemplate ? "no-office" : "no-browser",
    kind: "setup",
    problem: `${withExtension(contract.path, "pdf")} is asked for, and a PDF ${printed}. ${printer.problem}`,
    ...joinAdvice(printer, "Or ask for Word or Markdown instead."),
  });
}

/** Writes the contract's exports beside the document, and records which version each was made from. */
export async function writeExports(context: CheckContext<DocumentContract>): Promise<void> {
  const { contract, workspace, files, records, host, signal, trace } = context;
  const { path, exports = [] } = contract;
  if (exports.length === 0 || !files.has(path)) return;
  const { exportDocument } = await import("../../../formats/export/index.ts");
  const { stationeryOf } = await import("../stationery.ts");
  const markdown = normalizeMarkdown(await workspace.readText(path));
  for (const format of exports) {
    const target = withExtension(path, format);
    const name = exportRecordName(format, exportInputs(path, markdown, files));
    const { made } = (await records.readJson<ExportRecord>(name)) ?? { made: [] as string[] };
    if (made.includes(files.get(target) ?? "")) continue;
    try {
      const sources = await context.sources.list();
      const { bytes, notes } = await exportDocument(format, {
        folder: workspace,
        path,
        records,
        sources,
        stationery: await stationeryOf(context),
        browser: host.browser,
        office: host.office,
        signal,
      });
      await workspace.write(target, bytes);
      await records.writeJson(name, { made: [...made, sha256(bytes)] });
      trace({ kind: "build", message: `Exported ${target}.` });
      for (const note of notes) trace({ kind: "note", message: note });
    } catch (error) {
      rethrowIfHalted(error, signal);
      const isSetup = !(error instanceof HandoverError) || error.kind === "setup";
      await records.writeJson(name, { made, failure: { ...problemOf(error), isSetup } });
    }
  }
}
