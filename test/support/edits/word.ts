import { HandoverError } from "../../../src/core/errors.ts";
import { openPackage } from "../../../src/formats/ooxml/open-package.ts";
import { child, children, descendants, localAttribute, markupOf, remove, xml } from "../../../src/formats/ooxml/xml.ts";
import { partsOf, storiesOf } from "../../../src/kinds/edit/addresses/word/stories.ts";
import { cleanCopyStrays } from "../../../src/kinds/edit/checks/word/clean-copy.ts";
import { wordScope } from "../../../src/kinds/edit/checks/word/index.ts";
import { create, markPropertiesOf, prepend, put, textElement } from "../../../src/kinds/edit/make/word/elements.ts";
import { cleanCopy, wordEditor } from "../../../src/kinds/edit/make/word/index.ts";
import { diceOf } from "./dice.ts";

export const AUTHOR = "Handover";
const WORDS = [
  "promptly",
  "14%",
  "1,240",
  "<b> & “co”",
  "it's",
  '"Term"',
  "**Fee**",
  "*inter alia*",
  "売上",
  "שלום",
  "📈",
  "a | b",
  "x\ty",
];
const opened = (bytes) => openPackage(bytes, "contract.docx");

export function draftOf(bytes) {
  return wordEditor.open(opened(bytes), { author: AUTHOR, date: "2026-01-01T00:00:00.000Z", files: new Map() });
}

/** Makes the operations as c1, c2 and so on, but for those that are `dropped`. */
export async function editWord(original, operations, { dropped = new Set() } = {}) {
  const draft = await draftOf(original);
  const changes = [];
  for (const [index, given] of operations.entries()) {
    const [id, operation] = [`c${index + 1}`, wordEditor.operation.parse(given)];
    if (!dropped.has(id)) changes.push({ id, operation, effect: await draft.apply(id, operation), ask: "a1" });
  }
  return { ...(await draft.save()), changes, draft };
}

export function straysOf(original, edited, changes) {
  return wordScope({ original: opened(original), edited: opened(edited), author: AUTHOR, changes });
}

export const cleanCopyOf = (edited) => cleanCopy(opened(edited), AUTHOR);
export const cleanStraysOf = (edited, clean) =>
  cleanCopyStrays({ edited: opened(edited), clean: opened(clean), author: AUTHOR });

/** A list that can be made on this file, in which later operations often build on earlier ones. */
export async function randomOperations(bytes, seed, count = 12) {
  const dice = diceOf(seed);
  const stories = storiesOf(opened(bytes)).map(({ name }) => name);
  const operations = [];
  let draft = await draftOf(bytes);
  let focus: string | undefined;
  for (let tries = 0; operations.length < count && tries < count * 8; tries++) {
    const pieces = (await Promise.all(stories.map((story) => draft.read(story)))).flat();
    const all = pieces.flatMap(({ address, text }) => [
      address,
      ...[...text.matchAll(/\(((?:c\d+\.)?p\d+)\)|\[\^(.*?)\]/g)].map(([, cell, note]) => cell ?? note),
    ]);
    const addresses = [...new Set(all.flatMap((address) => [address, address.replace(/^(t\d+)\..*/, "$1")]))].filter(
      (one) => !one.includes("-"),
    );
    if (!addresses.includes(focus) || dice.below(2) === 0) focus = dice.pick(addresses);
    if (!focus) break;
    try {
      const operation = proposalFor(focus, (await draft.read(focus))[0]?.text ?? "", addresses, dice);
      if (!wordEditor.operation.safeParse(operation).success) continue;
      ({ address: focus } = await draft.apply(`c${operations.length + 1}`, operation));
      operations.push(operation);
    } catch (error) {
      if (!(error instanceof HandoverError)) throw error;
      ({ draft } = await editWord(bytes, operations));
    }
  }
  return operations;
}

function proposalFor(at, text, addresses, { below, pick }) {
  const some = () => Array.from({ length: 1 + below(3) }, () => pick(WORDS)).join(" ");
  const words = text
    .replace(/\{-.*?-\}|\{\+|\+\}|\*/g, "")
    .split(" ")
    .filter(Boolean);
  const from = below(words.length || 1);
  const quoted = words.slice(from, from + 1 + below(6));
  const find = quoted.join(" ");
  const reworded = (old) =>
    old.flatMap((word) => pick([[word], [word], [], [some()], [word, some()], [some(), word]])).join(" ");
  const side = pick(["after", "after", "before"]);
  const range = below(2) === 0 ? at : `${at}-${addresses[addresses.indexOf(at) + 1 + below(3)] ?? at}`;
  const near = addresses[addresses.indexOf(at) + below(13) - 6];
  const structural = [
    { op: "delete", at: range },
    { op: "move", at: range, [side]: near },
  ];
  if (/^(comment|c)\d+$/.test(at)) return { op: "reply", to: at, text: some() };
  if (/\.r\d+$/.test(at))
    return pick([
      ...structural,
      {
        op: "insert_row",
        [side]: at,
        cells: text.split(/ \| (?=\()/).map(() => pick(["", some(), `${some()}\n${some()}`])),
      },
    ]);
  return pick([
    ...structural,
    { op: "replace", at, find, with: reworded(quoted) },
    { op: "replace", find, with: reworded(quoted) },
    { op: "replace", at, find, with: "" },
    { op: "replace", at, with: reworded(words) },
    { op: "replace", find: quoted[0], with: some(), all: true },
    { op: "insert", [side]: at, text: some() },
    { op: "insert", [side]: at, text: `${some()}\n${some()}`, like: pick(addresses) },
    { op: "comment", at, text: some() },
    { op: "comment", at, on: find, text: `${some()}\n${some()}` },
  ]);
}

/** The file with one stray change each, of every sort that it has room for. */
export function plantedChanges(bytes, seed) {
  const { pick } = diceOf(seed);
  const isOurs = (element) => localAttribute(element, "author") === AUTHOR;
  const mark = (near, name, ...content) => create(near, name, { id: "987654", author: AUTHOR }, content);
  const newRun = (near, text) => create(near, "r", {}, textElement(near, "t", text));
  const isFree = (run) => run.parentNode.localName === "p" && child(run, "t")?.textContent.trim();
  const colour = (run) =>
    (child(run, "rPr") ?? prepend(run, create(run, "rPr"))).appendChild(create(run, "color", { val: "FE01FD" }));
  const retype = (text) =>
    text.parentNode.replaceChild(textElement(text, text.localName, `${text.textContent}0`), text);
  const strike = (run) => {
    for (const text of children(run, "t")) run.replaceChild(textElement(run, "delText", text.textContent), text);
    return put(mark(run, "del"), "before", run).appendChild(run).parentNode;
  };
  const isOurWords = (name) => (one) =>
    one.localName === name && isOurs(one) && descendants(one).some(({ textContent }) => textContent);
  const named = (name) => (one) => one.localName === name;
  const isRun = (one) => one.localName === "r" && isFree(one);
  const isBeside = (one) =>
    isRun(one) && [one.previousSibling, one.nextSibling].some((other) => other?.attributes && isOurs(other));
  const inStories = {
    "a word retyped": [isRun, (run) => retype(child(run, "t"))],
    "a word retyped beside an edit": [isBeside, (run) => retype(child(run, "t"))],
    "a run coloured": [isRun, colour],
    "a run removed": [isRun, remove],
    "a paragraph indented": [
      named("p"),
      (one) => put(create(one, "ind", { left: "4321" }), "before", markPropertiesOf(one)),
    ],
    "an empty paragraph added": [
      (one) => named("p")(one) && one.parentNode.localName === "body",
      (one) => put(create(one, "p"), "before", one),
    ],
    "an unlisted tracked insertion": [isRun, (run) => put(mark(run, "ins", newRun(run, "not ")), "before", run)],
    "an unlisted tracked deletion": [isRun, strike],
    "an unlisted tracked paragraph": [
      isRun,
      ({ parentNode: near }) =>
        put(
          create(
            near,
            "p",
            {},
            create(near, "pPr", {}, create(near, "rPr", {}, mark(near, "ins"))),
            mark(near, "ins", newRun(near, "New")),
          ),
          "before",
          near,
        ),
    ],
    "a tracked change of a run's format": [
      isRun,
      (run) => colour(run).parentNode.appendChild(mark(run, "rPrChange", create(run, "rPr"))),
    ],
    "our insertion reworded": [isOurWords("ins"), (one) => one.appendChild(newRun(one, " not"))],
    "our insertion coloured": [
      (one) => named("t")(one) && isOurs(one.parentNode.parentNode),
      (text) => colour(text.parentNode),
    ],
    "our deletion reworded": [named("delText"), retype],
    "our deletion accepted": [isOurWords("del"), remove],
    "someone's tracked change given to another": [
      (one) => localAttribute(one, "author") && !isOurs(one),
      (one) => one.setAttribute("w:author", "Bo"),
    ],
    "a row removed": [named("tr"), remove],
    "a column widened": [named("gridCol"), (one) => one.setAttribute("w:w", "1234")],
    "a bookmark renamed": [named("bookmarkStart"), (one) => one.setAttribute("w:name", "planted")],
    "a field's code changed": [named("instrText"), retype],
    "a comment's anchor removed": [named("commentReference"), remove],
    "the page turned": [named("sectPr"), (one) => one.appendChild(create(one, "pgSz", { orient: "landscape" }))],
  };
  const planted = (what, plant) => {
    const file = opened(bytes);
    return plant(file) === false ? [] : [{ what, bytes: file.toBytes() }];
  };
  const inParts = (file, parts, isWanted, change) => {
    const found = pick(
      parts.flatMap((part) =>
        descendants(file.xml(part))
          .filter(isWanted)
          .map((element) => ({ part, element })),
      ),
    );
    if (!found) return false;
    change(found.element);
    file.write(found.part, markupOf(file.xml(found.part)));
  };
  return [
    ...Object.entries(inStories).flatMap(([what, [isWanted, change]]) =>
      planted(what, (file) =>
        inParts(
          file,
          storiesOf(file).map(({ part }) => part),
          isWanted,
          change,
        ),
      ),
    ),
    ...planted("a comment reworded", (file) => inParts(file, partsOf(file, "comments"), named("t"), retype)),
    ...planted("a style renamed", (file) =>
      inParts(file, partsOf(file, "styles"), named("name"), (one) => one.setAttribute("w:val", "planted")),
    ),
    ...planted("a part added", (file) => file.write("word/planted.xml", xml`<planted/>`, "application/xml")),
    ...planted("a link added", (file) =>
      file.relate(storiesOf(file)[0].part, "hyperlink", "https://example.com/planted", true),
    ),
  ];
}
