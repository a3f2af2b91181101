import { inTime } from "../../../formats/calc/in-time.ts";
import { ownInThread } from "../../../formats/in-thread.ts";
import type { BuiltWorkbook, WorkbookOrder } from "./build-workbook.ts";

export function buildInThread(order: WorkbookOrder, signal: AbortSignal): Promise<BuiltWorkbook> {
  return inTime((limited) => ownInThread(import.meta.url, buildHere, [order], limited), signal);
}

export async function buildHere(order: WorkbookOrder): Promise<BuiltWorkbook> {
  return (await import("./build-workbook.ts")).buildWorkbook(order);
}
