import { HandoverError } from "../../core/errors.ts";
import { CALC_LIMITS } from "./limits.ts";

/** The engine cannot be interrupted, so the signal that `work` gets must end its thread. */
export async function inTime<Result>(
  work: (limited: AbortSignal) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const late = AbortSignal.timeout(CALC_LIMITS.seconds * 1000);
  try {
    return await work(signal ? AbortSignal.any([signal, late]) : late);
  } catch (error) {
    if (!late.aborted) throw error;
    throw new HandoverError({
      code: "file-too-large",
      kind: "too-large",
      problem: `The workbook takes more than ${CALC_LIMITS.seconds} seconds to recompute, which is the limit.`,
      fix: "Split the file, or keep only the part that is needed.",
    });
  }
}
