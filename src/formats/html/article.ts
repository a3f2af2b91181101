import { Defuddle } from "defuddle/node";
import { documentOf } from "./parse.ts";

const NUMBER = "data-handover-number";
/** Those that Defuddle may thin out by their names, such as a cell of the class "date" or a price of the class "promo". */
const WHOLE = "table, ol, p";

/** The article of a fetched page, without menus and advertisements. Defuddle chooses it, and rewrites none of it. */
export async function articleOf(
  name: string,
  document: Document,
  url: string,
): Promise<{ title: string; body: Element }> {
  const originals = [...document.querySelectorAll(WHOLE)].filter(
    (element) => !element.querySelector("table, h1, h2, h3"),
  );
  for (const [number, element] of originals.entries()) element.setAttribute(NUMBER, String(number));
  const contents = originals.map(({ innerHTML }) => innerHTML);
  // Its asynchronous extractors call outside services.
  const { title, content } = await Defuddle(document, url, { useAsync: false, standardize: false });
  const { body } = documentOf(name, content);
  for (const element of body.querySelectorAll(`[${NUMBER}]`)) {
    const original = contents[Number(element.getAttribute(NUMBER))];
    if (original !== undefined && element.isConnected) element.innerHTML = original;
  }
  return { title, body };
}
