import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { contract } from "../../../../../test/support/edits/contract.ts";
import {
  cleanCopyOf,
  cleanStraysOf,
  editWord,
  plantedChanges,
  randomOperations,
  straysOf,
} from "../../../../../test/support/edits/word.ts";
import { withDependents } from "../../../../core/change-needs.ts";
import { linksOf } from "../../spec/changes.ts";

const original = contract();
const OPERATIONS = [
  { op: "replace", find: "thirty (30)", with: "sixty (60)" },
  { op: "insert", after: "p11", text: "Fees are fixed." },
  { op: "delete", at: "p6" },
  { op: "comment", on: "30 days’ notice", text: "Too short." },
];

function rewritten(bytes, from, to) {
  const entries = unzipSync(bytes);
  const text = strFromU8(entries["word/document.xml"]);
  expect(text).toMatch(from);
  return zipSync({ ...entries, "word/document.xml": strToU8(text.replace(from, to)) });
}

test("an edit of nothing keeps every entry, and one of the body keeps all others", async () => {
  const { "word/document.xml": _, ...others } = unzipSync(original);

  expect(unzipSync((await editWord(original, [])).bytes)).toEqual(unzipSync(original));
  expect(unzipSync((await editWord(original, OPERATIONS.slice(0, 3))).bytes)).toMatchObject(others);
});

test.each([1, 2, 3, 4])(
  "random changes pass, also with any dropped, and every planted one fails (seed %i)",
  async (seed) => {
    const operations = await randomOperations(original, seed);
    const { bytes, changes } = await editWord(original, operations);

    expect(await straysOf(original, bytes, changes)).toEqual([]);
    expect(cleanStraysOf(bytes, cleanCopyOf(bytes))).toEqual([]);
    for (const planted of plantedChanges(bytes, seed))
      expect(await straysOf(original, planted.bytes, changes), planted.what).not.toEqual([]);
    for (const { id } of changes) {
      const rest = await editWord(original, operations, { dropped: withDependents(linksOf(changes), [id]) });
      expect(await straysOf(original, rest.bytes, rest.changes), id).toEqual([]);
    }
  },
);

test("a change fails that is left off the list, is not in the file, or is told otherwise than it was made", async () => {
  const { bytes, changes } = await editWord(original, OPERATIONS);

  for (const change of changes) {
    const { effect } = change;
    const side = effect.after ? "after" : "before";
    const retold = (more) => changes.map((one) => (one === change ? { ...one, effect: { ...effect, ...more } } : one));
    const lists = [
      changes.filter((one) => one !== change),
      retold({ [side]: "other words" }),
      retold({ [side]: "other words", places: effect.places.map((place) => ({ ...place, [side]: "other words" })) }),
      retold({ address: "p1" }),
      retold({ action: "move" }),
      retold({ places: undefined }),
    ];
    for (const [at, list] of lists.entries())
      expect(await straysOf(original, bytes, list), `${change.id}, ${at}`).not.toEqual([]);
    const without = await editWord(original, OPERATIONS, { dropped: new Set([change.id]) });
    expect(await straysOf(original, without.bytes, changes), change.id).not.toEqual([]);
  }
});

test("a finding says where the files differ, and how", async () => {
  const { bytes, changes } = await editWord(original, OPERATIONS);
  const mark = (name) => `w:${name} w:id="9${name.length}${name.charCodeAt(0)}" w:author="Handover"`;
  const retyped = `<${mark("del")}><w:r><w:delText>Hosting</w:delText></w:r></w:del><${mark("ins")}><w:r><w:t>Hosting</w:t></w:r></w:ins>`;

  expect(await straysOf(original, rewritten(bytes, "1,200", "1,300"), changes)).toEqual([
    { where: "p15", problem: 'Outside the tracked changes, "1,200" became "1,300".' },
  ]);
  expect(
    await straysOf(original, rewritten(bytes, /<w:r><w:rPr\/><w:t [^>]*>Hosting<\/w:t><\/w:r>/, retyped), changes),
  ).toEqual([{ where: "p14", problem: 'Among the tracked changes, no listed change deletes "Hosting".' }]);
  expect(await straysOf(original, rewritten(bytes, 'w:id="1002"', 'w:id="1001"'), changes)).toEqual([
    { where: "Tracked changes", problem: "Several tracked changes have the id 1001." },
  ]);
});

test("a clean copy fails that is the redline, is the original, or has any stray change", async () => {
  const { bytes } = await editWord(original, OPERATIONS);

  for (const wrong of [
    { what: "redline", bytes },
    { what: "original", bytes: original },
    ...plantedChanges(cleanCopyOf(bytes), 1),
  ])
    expect(cleanStraysOf(bytes, wrong.bytes), wrong.what).not.toEqual([]);
});
