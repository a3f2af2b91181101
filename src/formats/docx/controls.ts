import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import { findAll, switchOf } from "./markup.ts";
import type { WordFile } from "./word-file.ts";

/** What a content control shows in place of its content: a tick, a choice that has no text yet, or nothing. */
export function answerOfControl(control: Element, word: WordFile): string | undefined {
  const [properties, content] = [child(control, "sdtPr"), child(control, "sdtContent")];
  const text = () => findAll(content, ["t"]).map(({ textContent }) => textContent);
  const box = child(properties, "checkbox");
  if (box) return text().join("").trim().length > 2 ? undefined : switchOf(box, "checked") ? "☑" : "☐";
  if (switchOf(properties, "showingPlcHdr") && !word.options.placeholders) {
    word.omissions.count("placeholder");
    return "";
  }
  const list = child(properties, "dropDownList") ?? child(properties, "comboBox");
  const stored =
    localAttribute(list, "lastValue") ?? localAttribute(child(properties, "date"), "fullDate")?.slice(0, 10);
  if (!stored || text().some(Boolean)) return undefined;
  const chosen = children(list, "listItem").find((item) => localAttribute(item, "value") === stored);
  return localAttribute(chosen, "displayText") ?? stored;
}
