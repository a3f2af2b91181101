// biome-ignore-all lint/performance/useDomNodeTextContent: the rendered text is what is judged.
// Each function here runs inside the page, so it can use nothing from outside itself.

export type Filter = {
  /** Words that the element must show. Only the innermost elements that show them are kept. */
  text?: string;
  /** Words that must be in the element's own row or card. */
  near?: string;
  checked?: boolean;
  /** While a modal dialog is open, only what is in it can be used. */
  usable: boolean;
};

/** The positions of those `elements` that a person can see and that fit. Patterns come from `patternOf`. */
export function fitting(elements: Element[], { text, near, checked, usable }: Filter): number[] {
  const isSeen = (element: Element): boolean => {
    if (getComputedStyle(element).display === "contents")
      return !!element.parentElement && isSeen(element.parentElement);
    // A styled checkbox is often a transparent or hidden input under its label.
    if (element.matches("[type=checkbox], [type=radio]"))
      return !!element.parentElement && isSeen(element.parentElement);
    return element.checkVisibility({
      visibilityProperty: true,
      opacityProperty: !element.matches("button, a, button *"),
    });
  };
  const cache = new Map<Node, string>();
  // What was typed into a field is left out: it says nothing about what the app did with it.
  const shown = (node: Node): string => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches("script, style, textarea, select")) return "";
    const known = cache.get(node);
    if (known !== undefined) return known;
    const inner = () =>
      node instanceof HTMLInputElement
        ? (node.readOnly || node.disabled || /submit|button/.test(node.type)) && node.value
        : [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].map(shown).join("");
    const edge = node.matches("b, i, em, u, mark") ? "" : " ";
    const words = isSeen(node) ? `${edge}${inner() || ""}${edge}`.normalize("NFKC") : "";
    cache.set(node, words);
    return words;
  };
  const says = (element: Element, pattern: string) => new RegExp(pattern, "iu").test(shown(element));
  const isChecked = (element: Element) =>
    element.matches(":checked, [aria-checked=true], [aria-pressed=true], [aria-selected=true]");

  const modals = usable ? [...document.querySelectorAll("dialog:modal")] : [];
  const isReachable = (element: Element) => modals.length === 0 || modals.some((modal) => modal.contains(element));

  let kept = elements.filter((element) => isSeen(element) && isReachable(element));
  if (text) {
    const saying = kept.filter((element) => says(element, text));
    kept = saying.filter((element) => !saying.some((other) => other !== element && element.contains(other)));
  }
  if (near) {
    const rowOf = (element: Element | null): Element | null =>
      !element || says(element, near) || new RegExp(near, "iu").test(element.ariaLabel ?? "")
        ? element
        : element.matches("li, tr, article, [role=listitem], [role=row], body")
          ? null
          : rowOf(element.parentElement);
    const rows = new Map(kept.map((element) => [element, rowOf(element)]));
    const isClosest = (row: Element | null | undefined) =>
      row && ![...rows.values()].some((other) => other && other !== row && row.contains(other));
    kept = kept.filter((element) => isClosest(rows.get(element)));
  }
  if (checked !== undefined) kept = kept.filter((element) => isChecked(element) === checked);
  const chosen = new Set(kept);
  return elements.flatMap((element, index) => (chosen.has(element) ? [index] : []));
}

/** Null for an element that is scrolled out of sight. */
export function isOnTop(element: Element): boolean | null {
  const { x, y, width, height } = element.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  return top && (element.contains(top) || top.closest("label")?.control === element);
}

export type Aspect = "canvas" | "text" | "colours";

/** A value that differs when that aspect of the page does. Null when the page has no canvas. */
export function fingerprint(aspect: Aspect): string | null {
  if (aspect === "text") return document.body.innerText;
  if (aspect === "colours") {
    const surfaces = [document.documentElement, ...document.querySelectorAll("body, body *")].filter((element) => {
      const { width, height } = element.getBoundingClientRect();
      return width * height > (innerWidth * innerHeight) / 8 || element.matches("html, body");
    });
    const colours = surfaces.map((element) => {
      const { color, backgroundColor, backgroundImage, filter, colorScheme } = getComputedStyle(element);
      return [color, backgroundColor, backgroundImage, filter, colorScheme].join();
    });
    return [...new Set(colours)].sort().join();
  }
  const canvases = [...document.querySelectorAll("canvas")].filter((canvas) => canvas.checkVisibility());
  return canvases.length > 0 ? canvases.map((canvas) => canvas.toDataURL()).join() : null;
}
