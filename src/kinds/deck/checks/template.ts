import type { Finding } from "../../../core/check.ts";
import { truncate } from "../../../core/words.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { tokensOf } from "../../../evidence/flaws/tokens.ts";
import { masterOf } from "../../../formats/pptx/sheet.ts";
import { type Line, lineOf } from "./phrases.ts";
import { onEachSlide, type Subject } from "./subject.ts";
import { contentLinesOf, masterKey, objectKeys, sizeOf } from "./template-profile.ts";

const REBUILD = "Build the deck again from the template.";
/** A shorter line, such as "Next steps", is no sign of copying on its own. */
const SUBSTANTIVE_WORDS = 4;
const MANY_SHORT_LINES = 3;
const COURTESY = /^(thanks?( you)?( \w+){0,4}|(any )?questions( and \w+)?|ご 清 聴.*|[感谢] 谢.{0,16})$/;

export const usesTemplate = defineCheck<Subject>({
  id: "deck.template",
  claim: "Every slide is built on the chosen design",
  applies: ({ template }) => template !== null,
  inspect(subject) {
    const { template, deck, path } = subject;
    if (!template) return [];
    if (sizeOf(deck) !== template.size) {
      return [
        {
          at: { path },
          problem: `The slides measure ${sizeOf(deck)}, and the template's ${template.size}.`,
          fix: REBUILD,
        },
      ];
    }
    const objects = new Set(template.objects);
    return onEachSlide(subject, (slide) => {
      if (!template.masters.includes(masterKey(masterOf(slide)))) {
        return [{ problem: "its master has other colours, fonts or artwork than the template's.", fix: REBUILD }];
      }
      const foreign = slide.parent && objectKeys(slide.parent).some((key) => !objects.has(key));
      return foreign
        ? [{ problem: "its layout has a shape, picture or background that the template does not.", fix: REBUILD }]
        : [];
    });
  },
});

export const templateText = defineCheck<Subject>({
  id: "deck.template-text",
  claim: "None of the template's old content remains",
  applies: ({ template }) => template !== null && !template.builtIn,
  inspect(subject) {
    const { deck, path, slides } = subject;
    const isOld = oldTextTest(subject);
    const byPart = new Map<string, (Line & { text: string })[]>();
    for (const { part, text } of contentLinesOf(deck)) {
      if (/\p{L}/u.test(text)) byPart.set(part, [...(byPart.get(part) ?? []), { ...lineOf(text), text }]);
    }
    return [...byPart].flatMap(([part, lines]): Finding[] => {
      const old = lines.filter(isOld);
      const isMostlyOld = old.length >= MANY_SHORT_LINES && old.length * 3 >= lines.length * 2;
      const remains = [
        ...new Set(old.filter(({ words }) => isMostlyOld || words >= SUBSTANTIVE_WORDS).map(({ text }) => text)),
      ];
      if (remains.length === 0) return [];
      const slide =
        slides.findIndex(
          (one) => one.part === part || deck.relationships(one.part).some(({ target }) => target === part),
        ) + 1;
      const where = slides[slide - 1]?.part === part ? `Slide ${slide}` : slide ? `Slide ${slide}, in ${part},` : part;
      const quoted = remains.slice(0, 3).map((text) => `"${truncate(text, 80)}"`);
      return [
        {
          at: slide ? { path, slide } : { path },
          problem: `${where} still has the template's text: ${quoted.join(", ")}${remains.length > 3 ? ` and ${remains.length - 3} more` : ""}.`,
          fix: "Remove it, or say it in new words.",
        },
      ];
    });
  },
});

/** What the user wrote in the brief or the contract may stay, though the template has it too. */
function oldTextTest({ template, contract, brief }: Subject): (line: Line & { text: string }) => boolean {
  const own = [brief, ...(contract.terms ?? [])].join("\n");
  const ownWords = ` ${tokensOf(own).join(" ")} `;
  const ownPassages = new Set(lineOf(own).passages);
  const [lines, passages] = [new Set(template?.lines), new Set(template?.passages)];
  return (line) => {
    const words = tokensOf(line.text).join(" ");
    if (ownWords.includes(` ${words} `) || COURTESY.test(words)) return false;
    return lines.has(line.key) || line.passages.some((passage) => passages.has(passage) && !ownPassages.has(passage));
  };
}
