/** What `inThread` can run. Arguments and results are copied between threads, so they must be plain data. */
export const JOBS = {
  readFile: async () => (await import("./read.ts")).readFile,
  loadFile: async () => (await import("./load.ts")).loadFile,
  loadJsonTables: async () => (await import("./load.ts")).loadJsonTables,
  partsWithWords: async () => (await import("./kept/find-rows.ts")).partsWithWords,
  partsWithLabels: async () => (await import("./kept/find-rows.ts")).partsWithLabels,
  partsWithNumbers: async () => (await import("./kept/find-rows.ts")).partsWithNumbers,
  differencesOf: async () => (await import("./read-back/compare.ts")).differencesOf,
  viewOf: async () => (await import("./view.ts")).viewOf,
  portionsOf: async () => (await import("./portions.ts")).portionsOf,
  carryEdits: async () => (await import("./carry-edits.ts")).carryEdits,
  renderPdfPages: async () => (await import("./pdf/render.ts")).renderPdfPages,
  decodePixels: async () => (await import("./picture-pixels.ts")).decodePixels,
  readLetters: async () => (await import("./pdf/letters.ts")).readLetters,
  docxToMarkdown: async () => (await import("./docx/read.ts")).docxToMarkdown,
  docxToConvert: async () => (await import("./docx/convert.ts")).docxToConvert,
  chartsOfDocx: async () => (await import("./docx/read.ts")).chartsOfDocx,
  pdfPageTexts: async () => (await import("./pdf/page-texts.ts")).pdfPageTexts,
  paragraphsAboveObjects: async () => (await import("./docx/objects.ts")).paragraphsAboveObjects,
  readSlides: async () => (await import("./pptx/slide-text.ts")).readSlides,
};

export type JobName = keyof typeof JOBS;
export type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type Task = { name: string; input: unknown[]; module?: string };

/** A thread's entry. An error loses its class and fields on the way back, so ours travel as data. */
export default async function run({ name, input, module }: Task) {
  const job = module ? (await import(module))[name] : await JOBS[name as JobName]();
  try {
    return { result: await job(...input) };
  } catch (error) {
    const known = (await import("../core/errors.ts")).knownError(error);
    if (!known) throw error;
    const { code, kind, problem, fix, fixOnPage, faults } = known;
    return { refusal: { code, kind, problem, fix, fixOnPage, faults } };
  }
}
