import { inThread } from "./in-thread.ts";
import type { Job } from "./jobs.ts";

/** A PDF's pages as pictures, drawn in a thread. It takes no signal, since native code must not be ended in mid-step. */
export const pagePictures: Job<"renderPdfPages"> = async (...input) => {
  // sharp's shared libraries are unloaded with the last thread that has them, and cannot be loaded twice.
  await import("sharp");
  return inThread("renderPdfPages", input);
};
