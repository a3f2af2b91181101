import type { Finding, Place } from "../../core/check.ts";
import { comparable, isSign, literalPattern, mentions } from "../../core/terms.ts";
import { plural } from "../../core/words.ts";
import { type Check, defineCheck } from "../check.ts";
import { type ContentKind, type ContentSubject, foundAt, type Passage, placeIn, withoutAddresses } from "./subject.ts";

const MOST_PLACES_AN_ITEM = 40;

export function termsCheck<Subject extends ContentSubject>(kind: ContentKind<Subject>): Check<Subject> {
  return defineCheck({
    id: `${kind.id}.terms`,
    claim: kind.termsClaim,
    applies: ({ contract }) => Boolean(contract.terms?.length),
    inspect(subject) {
      const { path, contract } = subject;
      const shown = kind.contentOf(subject).shown.map((passage) => ({ ...passage, key: comparable(passage.text) }));
      const terms = (contract.terms ?? []).map((item) => ({ item, at: firstMention(item, shown) }));
      const found = terms.flatMap(({ item, at }) => (at ? { at, item } : []));
      return {
        findings: terms.flatMap(({ item, at }) => (at ? [] : { at: { path }, item, ...kind.missingTerm(item, path) })),
        found: foundAt(found),
        measured: `${found.length} of ${plural(terms.length, "term")}`,
      };
    },
  });
}

function whereInWords({ slide, line, cell }: Place): string {
  return slide ? ` on slide ${slide}` : line ? ` on line ${line}` : cell ? ` in ${cell}` : "";
}

function firstMention(term: string, passages: (Passage & { key: string })[]): Place | undefined {
  const wanted = comparable(term);
  const holds = isSign(term)
    ? (text: string) => text.includes(term)
    : (_: string, key: string) => key.includes(wanted) && mentions(key, wanted, "inflected");
  const passage = passages.find(({ text, key }) => holds(text, key));
  const line = passage?.text.split("\n").findIndex((text) => holds(text, comparable(text))) ?? 0;
  return passage && placeIn(passage, Math.max(0, line));
}

export function avoidCheck<Subject extends ContentSubject>(kind: ContentKind<Subject>): Check<Subject> {
  return defineCheck({
    id: `${kind.id}.avoid`,
    claim: "It uses none of the words and signs to avoid",
    applies: ({ contract }) => Boolean(contract.avoid?.length),
    inspect(subject) {
      const { path, contract } = subject;
      const worded = kind.contentOf(subject).worded.map((each) => ({ ...each, text: withoutAddresses(each.text) }));
      const uses = (contract.avoid ?? []).map((item) => ({ item, places: placesOf(item, worded) }));
      const findings = uses.flatMap(({ item, places }) =>
        places.slice(0, MOST_PLACES_AN_ITEM).map(
          (at): Finding => ({
            at,
            item,
            problem: `${path} has "${item}"${whereInWords(at)}.`,
            fix: `Word it without "${item}".`,
          }),
        ),
      );
      const count = uses.reduce((sum, { places }) => sum + places.length, 0);
      return { findings, measured: count > 0 ? `found in ${plural(count, "place")}` : "none found" };
    },
  });
}

/** Each line or slide once. In code, a sign is syntax. */
function placesOf(phrase: string, passages: Passage[]): Place[] {
  const pattern = literalPattern(phrase);
  const sign = isSign(phrase);
  const places = new Map<number | undefined, Place>();
  for (const passage of passages.filter(({ isCode }) => !(isCode && sign))) {
    const text = sign ? passage.text : passage.text.normalize("NFKC");
    let [line, counted] = [0, 0];
    for (const { index } of text.matchAll(pattern)) {
      line += text.slice(counted, index).split("\n").length - 1;
      counted = index;
      const at = placeIn(passage, line);
      places.set(at.slide ?? at.line, at);
    }
  }
  return [...places.values()];
}
