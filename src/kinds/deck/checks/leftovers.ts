import type { Root } from "mdast";
import { defineCheck } from "../../../evidence/check.ts";
import { controlCharacterFindings, NO_CONTROL_CHARACTERS } from "../../../evidence/flaws/control-characters.ts";
import { damageIn } from "../../../formats/control-characters.ts";
import { attribute, child, children, descendants, type Element } from "../../../formats/ooxml/xml.ts";
import { REMOVE_THINKING, thinkingTagIn, thinkingTagsIn } from "../../../formats/thinking.ts";
import { onEachSlide, type Subject } from "./subject.ts";

/** The Markdown that a deck was built from, as it is stored. Building hides some of its faults, and it is handed over too. */
export type DeckSource = { path: string; text: string; tree: Root };
export type WithSource = Subject & { source: DeckSource | null };

const CODE_FONT = /mono|consolas|courier|menlo|monaco|\bcode\b/i;
/** How Office files spell a character that XML cannot hold. A vertical tab is PowerPoint's own line break. */
const SPELT_OUT = /_x(?!000B)(00[01][\dA-F])_/g;

export const thinkingTags = defineCheck<WithSource>({
  id: "deck.thinking-tags",
  claim: "No model's thinking is left on its slides or in its notes",
  inspect(subject) {
    const { source, texts } = subject;
    const inSource = source
      ? thinkingTagsIn(source.tree).map(({ found, line }) => ({
          at: { path: source.path, line },
          problem: `${source.path} has the tag ${found} on line ${line}.`,
          fix: REMOVE_THINKING,
        }))
      : [];
    if (inSource.length > 0) return inSource;
    return onEachSlide(subject, ({ root }, index) => {
      const shown = thinkingTagIn(descendants(root, "p").map(outsideCode).join("\n"));
      const tag = shown ?? thinkingTagIn(texts[index]?.notes ?? "");
      return tag ? [{ problem: `${shown ? "it has" : "its notes have"} the tag ${tag}.`, fix: REMOVE_THINKING }] : [];
    });
  },
});

export const controlCharacters = defineCheck<WithSource>({
  id: "deck.control-characters",
  claim: NO_CONTROL_CHARACTERS,
  inspect(subject) {
    const { path, source, texts } = subject;
    const inSource = source ? controlCharacterFindings(source.path, source.text) : [];
    if (inSource.length > 0) return inSource;
    return onEachSlide(subject, (_, index) => {
      const text = `${texts[index]?.text}\n${texts[index]?.notes}`;
      const meant = text.replace(SPELT_OUT, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
      return damageIn(path, meant).map(({ what, fix }) => ({ problem: `it has ${what}.`, fix }));
    });
  },
});

function outsideCode(paragraph: Element): string {
  const isCode = (run: Element) => CODE_FONT.test(attribute(child(run, "rPr", "latin"), "typeface") ?? "");
  return children(paragraph)
    .map((run) => (isCode(run) ? " " : child(run, "t")?.textContent))
    .join("");
}
