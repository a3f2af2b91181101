import { withHighlightsFollowing } from "../core/markdown/component-highlight.ts";
import { extensionOf } from "../core/paths.ts";
import { newAddresses } from "./carry/addresses.ts";
import { type Change, changesBetween, phraseOf } from "./carry/changes.ts";
import { Draft } from "./carry/draft.ts";
import { applied } from "./carry/edit.ts";
import { folded, MARK, type Passage } from "./carry/passage.ts";
import { disproved } from "./carry/proof.ts";
import { readPassages } from "./carry/read-passages.ts";
import { normalizeMarkdown } from "./markdown.ts";

/** Each proof parses the whole text. */
const MOST_PROOFS = 5;

/**
 * Carries the words that a user changed in a built file, such as post.docx, into the Markdown that it was built from.
 * `left` has a phrase for each change that has no certain place there.
 */
export async function carryEdits(change: {
  path: string;
  built: Uint8Array;
  edited: Uint8Array;
  source: string;
}): Promise<{ source: string; left: string[] }> {
  const { path, source } = change;
  const [before, after] = [await readPassages(path, change.built), await readPassages(path, change.edited)];
  const built = before.filter(({ role }) => role !== "contents");
  const changes = changesBetween(built, withoutContents(after, before));
  const whole = normalizeMarkdown(source).replace(/(?<!\n)$/, "\n");
  // A deck's front matter counts even after blank lines.
  const { text, carried } = carry(
    extensionOf(path) === "pptx" ? whole.replace(/^\s+(?=---)/, "") : whole,
    built,
    changes,
  );
  const links = newAddresses(path, change.built, change.edited, text).map((address) => `a link to ${address}`);
  const left = [...changes.filter((one) => !carried.has(one)).map(phraseOf), ...links];
  if (carried.size === 0) return { source, left };
  return { source: source.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text, left };
}

/** An entry of the contents list that repeats a heading, old or new, says nothing of its own. */
function withoutContents(edited: Passage[], built: Passage[]): Passage[] {
  const keyOf = ({ text }: Passage) =>
    folded(text)
      .replaceAll(MARK, "")
      .replace(/[\d\s]+$/, "");
  const known = new Set([...built, ...edited.filter(({ role }) => role !== "contents")].map(keyOf));
  return edited.filter((passage) => passage.role !== "contents" || !known.has(keyOf(passage)));
}

function carry(source: string, built: Passage[], changes: Change[]): { text: string; carried: Set<Change> } {
  let hopeful = changes.filter(({ entangled }) => !entangled);
  let draft: Draft | undefined;
  for (let proof = 0; proof < MOST_PROOFS && hopeful.length > 0; proof++) {
    draft ??= new Draft(source, built);
    const edits = draft.editsFor(hopeful);
    const faulty = disproved(source, draft.blocks, edits);
    if (faulty.size === 0)
      return {
        text: withHighlightsFollowing(source, applied(source, edits)),
        carried: new Set(edits.flatMap((edit) => edit.changes)),
      };
    hopeful = hopeful.filter((one) => !faulty.has(one));
  }
  return { text: source, carried: new Set() };
}
