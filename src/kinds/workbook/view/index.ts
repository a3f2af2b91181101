import type { View } from "../../delivering.ts";
import { WorkbookViewSchema } from "../spec/view.ts";

export const workbookView: View = {
  name: "workbook",
  summary: "A workbook's cells with their formulas, and its charts",
  schema: WorkbookViewSchema,
  render: async (bytes, name, { signal }) => (await import("./sheets.ts")).viewWorkbook(name, bytes, signal),
};
