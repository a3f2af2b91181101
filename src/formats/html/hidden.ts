import { isUnseen, type Paint, PLAIN_PAGE, paintOf } from "./paint.ts";
import { isElement } from "./parse.ts";
import { isSelfContained, styleOf } from "./styles.ts";

const DRAWN_WHOLE = /^(?:img|input|select|textarea|progress|meter)$/;

/** Takes out what a browser does not show, and says whether that had words. */
export function removeHidden(document: Document): boolean {
  const { documentElement: root, body } = document;
  const isPaintKnown = isSelfContained(document);
  for (const code of document.querySelectorAll("script:not([type*=json]), style, template, datalist")) code.remove();
  let hadWords = false;
  const takeOut = (node: ChildNode, leaving?: string) => {
    hadWords ||= /[\p{L}\p{N}]/u.test(node.textContent ?? "");
    if (leaving) node.replaceWith(leaving);
    else node.remove();
  };
  const clear = (parent: Element, isInvisible: boolean, paint: Paint | undefined) => {
    for (const node of [...parent.childNodes]) {
      if (!isElement(node)) {
        // Invisible words keep their room, so those around them do not join.
        if (node.nodeType === node.TEXT_NODE && (isInvisible || (paint && isUnseen(paint)))) takeOut(node, " ");
        continue;
      }
      if (node.localName === "script") continue;
      const style = styleOf(node);
      const isGone = style.display ? style.display === "none" : isHiddenByDefault(node);
      const hides = style.visibility === "hidden" || (isInvisible && style.visibility !== "visible");
      if (isGone || style.visibility === "collapse" || (hides && DRAWN_WHOLE.test(node.localName))) takeOut(node);
      else clear(node, hides, paint && paintOf(node, style, paint));
    }
  };
  const page = [root, body].reduce((outer, element) => paintOf(element, styleOf(element), outer), PLAIN_PAGE);
  // Not the body itself, which pages hide until their scripts have run.
  clear(body, false, isPaintKnown ? page : undefined);
  return hadWords;
}

function isHiddenByDefault(element: Element): boolean {
  if (element.hasAttribute("popover")) return true;
  if (element.localName === "dialog") return !element.hasAttribute("open");
  return element.hasAttribute("hidden") && element.getAttribute("hidden") !== "until-found";
}
