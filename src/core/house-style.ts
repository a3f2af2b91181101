import type { BrandStyle } from "./brand.ts";
import { extensionOf } from "./paths.ts";

/** How the user wants a project's work to look. It is fixed when the project starts. */
export type HouseStyle = {
  /** The path of a deck template, or the name of a built-in theme. */
  template: string | null;
  /** The path of a Word template. */
  wordTemplate?: string;
  brand?: BrandStyle;
};

export type TemplateSlot = "template" | "wordTemplate";

/** Word's other formats count too, so that they are refused for what they are. */
const WORD_EXTENSIONS = ["docx", "dotx", "docm", "dotm", "doc", "dot"];

/** Which of a project's two templates a file or a theme is. */
export function slotOfTemplate(name: string): TemplateSlot {
  return WORD_EXTENSIONS.includes(extensionOf(name)) ? "wordTemplate" : "template";
}
