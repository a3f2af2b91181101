// biome-ignore-all lint/performance/useDomNodeTextContent: the rendered text is what is judged.
// This runs inside the page, so it can use nothing from outside itself.

/** The words of a development server's or a router's error screen, when one is showing. */
export function readOverlay(): string | null {
  const wordsOf = (root: ParentNode | null | undefined) =>
    [...(root?.children ?? [])]
      .filter((child) => child instanceof HTMLElement && child.localName !== "style")
      .map((child) => (child as HTMLElement).innerText)
      .join("\n")
      .trim();
  const KNOWN =
    "vite-error-overlay, #webpack-dev-server-client-overlay, #react-refresh-overlay, parcel-error-overlay, bun-hmr";
  for (const element of document.querySelectorAll(KNOWN)) {
    if (getComputedStyle(element).display === "none") continue;
    const inside = element instanceof HTMLIFrameElement ? element.contentDocument?.body : element.shadowRoot;
    return wordsOf(inside) || element.textContent?.trim() || element.id || element.localName;
  }
  // A healthy Next.js page has the portal too, so only its dialog counts.
  for (const portal of document.querySelectorAll("nextjs-portal")) {
    const dialog = (portal.shadowRoot ?? portal).querySelector<HTMLElement>("[data-nextjs-dialog], [role=dialog]");
    if (dialog?.checkVisibility()) return dialog.innerText;
  }

  const HEADLINE =
    /^\W*(failed to compile|compiled with problems|(unhandled|uncaught) runtime errors?|build error|plugin:vite|internal server error|module build failed|unexpected application error!|application error: a (client|server)-side exception)/im;
  for (let layer = document.elementFromPoint(innerWidth / 2, innerHeight / 2); layer; layer = layer.parentElement) {
    const { width, height } = layer.getBoundingClientRect();
    const covers =
      /fixed|absolute/.test(getComputedStyle(layer).position) && width * height > innerWidth * innerHeight * 0.8;
    const words = layer instanceof HTMLIFrameElement ? layer.contentDocument?.body?.innerText : wordsOf(layer);
    if (covers && words && HEADLINE.test(words.slice(0, 200))) return words;
  }
  const page = document.body?.innerText.trim() ?? "";
  return /^(Unexpected Application Error!|Application error: a (client|server)-side exception)/m.test(page) &&
    !document.querySelector("p ~ p ~ p, article")
    ? page
    : null;
}
