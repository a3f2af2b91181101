import { inThread, keepSharpLoaded } from "./in-thread.ts";
import type { Job } from "./jobs.ts";

/** A PDF's pages as pictures, drawn in a thread. It takes no signal, since native code must not be ended in mid-step. */
export const pagePictures: Job<"renderPdfPages"> = async (...input) => {
  await keepSharpLoaded();
  return inThread("renderPdfPages", input);
};
