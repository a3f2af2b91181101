import { pdfPageTexts } from "../pdf/page-texts.ts";
import type { Witness } from "./own-text.ts";

export const pdfText: Witness = async (_, bytes) => ({
  stretches: (await pdfPageTexts(bytes)).map((text, index) => ({ locator: `page=${index + 1}`, text })),
  isLoose: true,
});
