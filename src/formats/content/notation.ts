import { shifted } from "../../core/marks.ts";
import type { Inline } from "./content.ts";

export { shifted };

/** A paragraph's words as they are stored. Emphasis and addresses are dropped: they would stand between a quotation's words. */
export function textOfInlines(inlines: readonly Inline[]): string {
  let text = "";
  for (let at = 0; at < inlines.length; ) {
    const state = stateOf(inlines[at]);
    let run = "";
    for (; at < inlines.length && stateOf(inlines[at]) === state; at++) run += textOfInline(inlines[at] as Inline);
    text += state ? setAside(run, state) : run;
  }
  return text;
}

/** Each sentence is marked by itself, so that it stays marked wherever a text is cut. */
export function setAside(text: string, state: "struck" | "hidden"): string {
  return text.replace(/\S(?:[^\n]{0,998}?(?:[.!?](?=\s)|。)|[^\n]{0,998}\S)?/g, (words) =>
    state === "struck" ? `~~${words.replaceAll("~~", "~")}~~` : `[hidden: ${unbracketed(words)}]`,
  );
}

function stateOf(inline: Inline | undefined): "struck" | "hidden" | null {
  if (inline?.type !== "text") return null;
  return inline.hidden ? "hidden" : inline.struck ? "struck" : null;
}

function textOfInline(inline: Inline): string {
  switch (inline.type) {
    case "text":
      return shifted(inline);
    case "footnote":
      return `[^${inline.id}]`;
    case "comment":
      return ` [Comment${inline.author ? ` by ${inline.author}` : ""}: ${inline.text.replace(/\s+/g, " ").trim()}]`;
    case "picture":
      return inline.alt ? `[Picture: ${inline.alt.replace(/\s+/g, " ")}]` : "";
  }
}

function unbracketed(text: string): string {
  return text.replaceAll("[", "(").replaceAll("]", ")");
}
