import { isOn, settingOf } from "../../../../formats/docx/markup.ts";
import type { Package } from "../../../../formats/ooxml/package.ts";
import { child, children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { rootOf } from "../../addresses/word/stories.ts";
import { refusal } from "../refusal.ts";
import { isNamed, lineageOf } from "./elements.ts";

const LIFT = "Lift the protection in Word (Review, Restrict Editing), save the file, and use that.";

/** Throws unless the file's protection allows tracked changes or, for a comment, at least those. */
export function refuseProtected(file: Package, wanted: "comments" | "trackedChanges"): void {
  const settings = rootOf(file, "settings");
  const [editing, writing] = [child(settings, "documentProtection"), child(settings, "writeProtection")];
  if (localAttribute(writing, "hash") ?? localAttribute(writing, "hashValue"))
    throw refusal(
      `${file.name} has a password to modify.`,
      "Remove it in Word (Save As, General Options), and use that copy.",
    );
  const allowed = localAttribute(editing, "edit") ?? "none";
  if (!isOn(localAttribute(editing, "enforcement")) || ["none", "trackedChanges", wanted].includes(allowed)) return;
  const what = { comments: "only comments", forms: "only filling in its form" }[allowed] ?? "no changes";
  throw refusal(
    `${file.name} is protected, and allows ${what}.`,
    allowed === "comments" ? `Comment instead. ${LIFT}` : LIFT,
  );
}

/** Why nothing can be typed here, if a content control forbids it. */
export function lockAround(element: Element): string | undefined {
  for (const control of lineageOf(element).filter((one) => isNamed(one, "sdt"))) {
    const properties = child(control, "sdtPr");
    if (/contentLocked$/i.test(settingOf(properties, "lock") ?? "")) return `${nameOf(control)} is locked`;
    const isFilled = child(properties, "dataBinding") && !child(properties, "repeatingSection");
    if (isFilled) return `${nameOf(control)} is filled from the document's properties, and Word would undo the change`;
    if (children(properties).some((one) => isNamed(one, "dropDownList", "checkbox")))
      return `${nameOf(control)} is a list or a tick box, which takes no typing`;
  }
  return undefined;
}

/** Why this paragraph, row or table cannot be deleted, if a content control forbids it. */
export function lockOn(block: Element): string | undefined {
  const locked = descendants(block, "sdt").find((one) => /^(sdt|content)/.test(settingOf(one, "sdtPr", "lock") ?? ""));
  return lockAround(block) ?? (locked && `${nameOf(locked)} is locked`);
}

export function lockedOut(address: string, cause: string) {
  return refusal(
    `${address} cannot be changed: ${cause}.`,
    "Leave it as it is, and say in a comment what should change.",
  );
}

function nameOf(control: Element): string {
  const name = settingOf(control, "sdtPr", "alias") ?? settingOf(control, "sdtPr", "tag");
  return name ? `the content control "${name}"` : "its content control";
}
