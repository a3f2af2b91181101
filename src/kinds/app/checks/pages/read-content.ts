// This runs inside the page, so it can use nothing from outside itself.

/** A run of text that a reader takes in as one: a paragraph, a heading, a cell. */
export type TextBlock = {
  text: string;
  tag: string;
  /** In a header, menu or footer that frames the page. */
  inFrame: boolean;
  /** In a row that has controls of its own, as an entry in a to-do list does. */
  inItem: boolean;
};

export type Content = {
  language: string;
  blocks: TextBlock[];
  /** Pictures, frames and controls outside the header, menu and footer. */
  objects: number;
  canvases: ("drawn" | "plain")[];
  hasEmptyMain: boolean;
  images: { src: string; alt: string; shown: boolean; broken: boolean }[];
  links: { href: string; text: string; download: boolean }[];
};

export function readContent(): Content {
  const descendants = (root: ParentNode): Element[] =>
    [...root.querySelectorAll("*")].flatMap((each) => [each, ...(each.shadowRoot ? descendants(each.shadowRoot) : [])]);
  const elements = descendants(document);
  const isShown = (element: Element): boolean =>
    getComputedStyle(element).display === "contents" && element.parentElement
      ? isShown(element.parentElement)
      : element.checkVisibility({ visibilityProperty: true });
  const inFrame = (element: Element) => {
    const frame = element.closest("header, nav, footer, [role=banner], [role=navigation], [role=contentinfo]");
    if (!frame || frame.closest("main, article, section")) return false;
    // A tall header is the page's opening section.
    return !frame.matches("header") || frame.getBoundingClientRect().height < innerHeight * 0.35;
  };
  const blockOf = (element: Element): Element =>
    getComputedStyle(element).display === "inline" && element.parentElement ? blockOf(element.parentElement) : element;
  const inItem = (block: Element) => {
    const row = block.closest("li, tr, [role=listitem], [role=row], [draggable=true]");
    if (row) return row.matches("[draggable=true]") || row.querySelector("input, button, [role=checkbox]") !== null;
    return block.parentElement?.querySelector(":scope > [type=checkbox], :scope > * > [type=checkbox]") != null;
  };

  const texts = new Map<Element, string>();
  const collect = (node: Node, owner: Element) => {
    if (node instanceof Element) {
      if (node.matches("script, style, noscript, template, textarea, option")) return;
      if (node.matches("br")) texts.set(blockOf(owner), `${texts.get(blockOf(owner)) ?? ""} `);
      for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) collect(child, node);
    } else if (node instanceof Text && (isShown(owner) || owner.closest("details")?.checkVisibility())) {
      const block = blockOf(owner);
      // Code is quoted, not said.
      const text = owner.closest("code, pre, kbd, samp") ? node.data.replace(/\S/g, "x") : node.data;
      texts.set(block, (texts.get(block) ?? "") + text);
    }
  };
  if (document.body) collect(document.body, document.body);

  const isObject = (element: Element) => {
    const { width, height } = element.getBoundingClientRect();
    if (width * height === 0 || !isShown(element)) return false;
    if (element.matches("input, select, textarea, button")) return true;
    const isMedia = element.matches("img, svg, video, audio, iframe, embed, object");
    // Anything smaller is an icon or a spinner.
    return width * height > 80 * 80 && (isMedia || getComputedStyle(element).backgroundImage.includes("url("));
  };
  const isDrawn = (canvas: HTMLCanvasElement) => {
    try {
      const pen = new OffscreenCanvas(256, 256).getContext("2d");
      pen?.drawImage(canvas, 0, 0, 256, 256);
      const pixels = new Uint32Array(pen?.getImageData(0, 0, 256, 256).data.buffer ?? new ArrayBuffer(0));
      return pixels.some((pixel) => pixel !== pixels[0]);
    } catch {
      // One that holds another site's picture cannot be read.
      return canvas.width * canvas.height > 0;
    }
  };
  const main = document.querySelector("main, [role=main]");

  return {
    language: document.documentElement.lang,
    blocks: [...texts]
      .map(([block, text]) => ({ block, text: text.replace(/\s+/g, " ").trim().slice(0, 2000) }))
      .filter(({ text }) => text)
      .slice(0, 5000)
      .map(({ block, text }) => ({ text, tag: block.localName, inFrame: inFrame(block), inItem: inItem(block) })),
    objects: elements.filter((element) => isObject(element) && !inFrame(element)).length,
    canvases: elements
      .filter((element) => element instanceof HTMLCanvasElement)
      .filter(isShown)
      .map((canvas) => (isDrawn(canvas) ? "drawn" : "plain")),
    hasEmptyMain: main !== null && !main.textContent?.trim(),
    images: elements
      .filter((element) => element instanceof HTMLImageElement)
      .map((image) => ({
        src: image.currentSrc || (image.getAttribute("src") ? image.src : ""),
        alt: image.alt,
        shown: isShown(image) && image.width > 1 && !image.dataset.src,
        broken: image.complete && image.naturalWidth === 0,
      })),
    links: elements
      .filter((element) => element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement)
      .map((link) => ({
        href: link.href,
        text: link.textContent?.trim() ?? "",
        download: link.hasAttribute("download"),
      })),
  };
}
