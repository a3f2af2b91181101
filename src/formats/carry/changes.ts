import { truncate } from "../../core/words.ts";
import {
  CELL,
  counterparts,
  differences,
  folded,
  MARK,
  type Passage,
  type Stretch,
  tokensOf,
  wordsOf,
} from "./passage.ts";

/** `at` counts the built file's passages. An added passage stands before that one. */
export type Change = { at: number; was: string; now: string } & (
  | { type: "words"; from: number; to: number }
  | { type: "removed" | "moved" }
  | { type: "added"; passage: Passage; like: number | undefined }
) & {
    /** Part of something larger, such as a new slide, that would be wrong if only some of it were carried. */
    entangled?: boolean;
  };

/** How far from its expected place a changed passage is looked for. */
const REACH = 40;
const ALIKE = 0.4;

/** What the user changed, in the order of the file. */
export function changesBetween(built: Passage[], edited: Passage[]): Change[] {
  const keyOf = ({ text, role }: Passage) => `${streamOf(role)} ${folded(text)}`;
  const stretches = differences(built.map(keyOf), edited.map(keyOf), { timeout: 2000 });
  const pairs = counterparts(built.length, stretches);
  for (const stretch of stretches) for (const [old, now] of pairsIn(stretch, built, edited)) pairs[old] = now;
  const origins = new Map(pairs.flatMap((now, old) => (now === undefined ? [] : [[now, old]])));
  const likeOf = (index: number) => {
    const isLike = (other: number) => origins.has(other) && edited[other]?.look === edited[index]?.look;
    for (let step = 1; step < edited.length; step++) {
      if (isLike(index - step)) return origins.get(index - step);
      if (isLike(index + step)) return origins.get(index + step);
    }
    return undefined;
  };
  const changes = stretches.flatMap(({ from, to, newFrom, newTo }) => {
    const found: Change[] = [];
    let slides = false;
    for (let [at, index] = [from, newFrom]; at < to || index < newTo; ) {
      const [was = "", passage] = [built[at]?.text, edited[index]];
      if (at < to && pairs[at] === undefined) {
        slides ||= built[at]?.role === "title";
        found.push({ type: "removed", at: at++, was, now: "" });
        continue;
      }
      if (!passage) break;
      if (origins.has(index)) found.push(...wordChanges(at++, was, passage.text));
      else {
        slides ||= passage.role === "title";
        found.push({ type: "added", at, was: "", now: passage.text, passage, like: likeOf(index) });
      }
      index++;
    }
    return found.map((change) => ({ ...change, entangled: slides }));
  });
  return withMoves(changes);
}

/** Making a paragraph a heading or an item changes none of its words. */
function streamOf(role: Passage["role"]): string {
  return role === "item" || role === "heading" ? "paragraph" : role;
}

/** Which new passage each old one became: the most alike first, and never across another pair. */
function pairsIn({ from, to, newFrom, newTo }: Stretch, built: Passage[], edited: Passage[]): [number, number][] {
  const describe = ({ role, text }: Passage) => ({ role, words: new Set(wordsOf(text)) });
  const [olds, news] = [built.slice(from, to).map(describe), edited.slice(newFrom, newTo).map(describe)];
  const candidates = olds.flatMap((old, index) => {
    const expected = Math.floor((index * news.length) / olds.length);
    const first = Math.max(0, expected - REACH);
    return news.slice(first, expected + REACH).flatMap(({ role, words }, offset) => {
      const share = (2 * [...words].filter((word) => old.words.has(word)).length) / (words.size + old.words.size || 1);
      if (share < ALIKE ? role !== old.role : streamOf(role) !== streamOf(old.role)) return [];
      const score = (share < ALIKE ? share / 1000 : share) - Math.abs(first + offset - expected) / 1000;
      return [{ old: from + index, now: newFrom + first + offset, score }];
    });
  });
  const pairs = new Map<number, number>();
  const nearest = (old: number, step: number) => {
    for (let at = old; at >= from && at < to; at += step) if (pairs.has(at)) return pairs.get(at);
    return undefined;
  };
  for (const { old, now } of candidates.sort((a, b) => b.score - a.score)) {
    if ((nearest(old, -1) ?? -1) < now && now < (nearest(old, 1) ?? Infinity)) pairs.set(old, now);
  }
  return [...pairs];
}

/** Cell by cell, so that a figure never slips into the next column. */
function wordChanges(at: number, before: string, after: string): Change[] {
  const [olds, news] = [before.split(CELL), after.split(CELL)];
  if (olds.length !== news.length) return [{ type: "words", at, was: before, now: after, from: 0, to: 0 }];
  let start = 0;
  return olds.flatMap((cell, index) => {
    const [a, b, offset] = [tokensOf(cell), tokensOf(news[index] ?? ""), start];
    start += a.length + 1;
    const phrases: Stretch[] = [];
    for (const stretch of differences(a.map(folded), b.map(folded), { maxEditLength: 400 })) {
      const last = phrases.at(-1);
      if (last && !a.slice(last.to, stretch.from).join("").trim()) [last.to, last.newTo] = [stretch.to, stretch.newTo];
      else phrases.push(stretch);
    }
    return phrases.map(({ from, to, newFrom, newTo }): Change => {
      const [was, now] = [a.slice(from, to).join(""), b.slice(newFrom, newTo).join("")];
      return { type: "words", at, was, now, from: offset + from, to: offset + to };
    });
  });
}

/** Carried as a deletion and an insertion, what was moved would lose its links and citations. */
function withMoves(changes: Change[]): Change[] {
  const movable = changes.filter(({ type, was, now }) => type !== "words" || (was + now).includes(MARK));
  const arrivals = movable.filter(({ was }) => !was);
  const [moved, arrived] = [new Set<Change>(), new Set<Change>()];
  for (const removal of movable.filter(({ now }) => !now)) {
    const words = removal.was.trim();
    const arrival = arrivals.find((one) => one.now.trim() === words && !arrived.has(one));
    if (!arrival) continue;
    moved.add(removal);
    arrived.add(arrival);
  }
  // A mark in a new place cannot be told from the one that went, so no passage that gained or lost one is touched.
  const marksMoved = changes.some(({ now }) => now.includes(MARK));
  const marked = changes.filter(({ was, now }) => marksMoved && (was + now).includes(MARK));
  const unsettled = new Set(marked.flatMap(({ type, at }) => (type === "added" ? [] : at)));
  return changes.flatMap((change): Change[] => {
    if (arrived.has(change)) return [];
    if (moved.has(change)) return [{ ...change, type: "moved", entangled: true }];
    const isUnsettled = change.type === "added" ? change.now.includes(MARK) : unsettled.has(change.at);
    return [{ ...change, entangled: change.entangled || isUnsettled }];
  });
}

export function phraseOf({ type, was, now }: Change): string {
  const [before, after] = [was, now].map((text) => {
    const words = text.replaceAll(MARK, "").split(CELL).filter(Boolean).join(" | ").trim();
    if (words) return `“${truncate(words, 120)}”`;
    return text.includes(MARK) ? "a note mark" : text && "a space";
  });
  if (type === "moved") return `${before} was moved`;
  if (before && after) return `${before} became ${after}`;
  return before ? `${before} was deleted` : `${after} was added`;
}
