import { styleOf } from "./styles.ts";

/** Takes out what a browser does not show, and says whether that had words. */
export function removeHidden(document: Document): boolean {
  for (const code of document.querySelectorAll("script:not([type*=json]), style, template, datalist")) code.remove();
  let hadWords = false;
  // Not the body itself, which pages hide until their scripts have run.
  for (const element of document.body.querySelectorAll("*")) {
    const { display, visibility = "" } = styleOf(element);
    const isGone = display ? display === "none" : isHiddenByDefault(element);
    if (!isGone && !/^(?:hidden|collapse)$/.test(visibility)) continue;
    hadWords ||= element.localName !== "script" && /[\p{L}\p{N}]/u.test(element.textContent ?? "");
    // An invisible cell keeps its place.
    if (isGone || visibility === "collapse") element.remove();
    else element.textContent = "";
  }
  return hadWords;
}

function isHiddenByDefault(element: Element): boolean {
  if (element.localName === "dialog") return !element.hasAttribute("open");
  return element.hasAttribute("hidden") && element.getAttribute("hidden") !== "until-found";
}
