// This runs inside the page, so it can use nothing from outside itself.

export type Overflow = { width: number; culprit: string };

/** Null unless the page as a whole can be scrolled sideways. A table that scrolls in its own box is fine. */
export function readOverflow(): Overflow | null {
  const { documentElement: root, body } = document;
  if (!body) return null;
  const overflowOf = (element: Element) => getComputedStyle(element).overflowX;
  const ofWindow = overflowOf(root) === "visible" ? overflowOf(body) : overflowOf(root);
  const scrollers = [
    ...(/hidden|clip/.test(ofWindow) ? [] : [document.scrollingElement ?? root]),
    ...(overflowOf(root) !== "visible" && /auto|scroll/.test(overflowOf(body)) ? [body] : []),
  ];
  const scroller = scrollers.find(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1);
  if (!scroller) return null;

  const excess = (element: Element) => {
    const { left, right } = element.getBoundingClientRect();
    const ofText =
      overflowOf(element) === "visible" && element.childElementCount === 0 ? left + element.scrollWidth : 0;
    return getComputedStyle(root).direction === "rtl" ? -left : Math.max(right, ofText) - innerWidth;
  };
  const candidates = (parent: Element): Element[] =>
    [...parent.children]
      .filter((child) => getComputedStyle(child).position !== "fixed")
      .flatMap((child) => [child, ...(overflowOf(child) === "visible" ? candidates(child) : [])]);
  const [{ element } = { element: body }] = candidates(body)
    .map((element) => ({ element, by: excess(element) }))
    .filter(({ by }) => by > 1)
    .sort((a, b) => b.by - a.by);
  const tag = /^<[^>]{0,160}>?/.exec(element.outerHTML)?.[0] ?? element.localName;
  const words = element.textContent?.replace(/\s+/g, " ").trim().slice(0, 40);
  return { width: scroller.scrollWidth, culprit: words ? `${tag} (“${words}”)` : tag };
}
