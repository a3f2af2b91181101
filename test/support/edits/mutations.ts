import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { HandoverError } from "../../../src/core/errors.ts";
import { groupBy } from "../../../src/core/group-by.ts";
import { children, descendants, markupOf, parseXml } from "../../../src/formats/ooxml/xml.ts";
import { diceOf } from "./dice.ts";

const XML = /\.(xml|rels|vml)$/;

/** What leaves a file meaning the same, and so is not planted. */
const HARMLESS = [
  /(Types|Relationships|definedNames) children swapped$/,
  /\/(pPr|rPr|trPr) removed when empty$/,
  // Where the spaces matter, the text changes with it.
  /@xml:space \w+$/,
  // Excel works these out.
  /\/dimension (@ref changed|removed)$|\/row @spans \w+$|\/(row|c) @r removed$|Breaks @\w*[cC]ount \w+$/,
  /\/pane @topLeftCell changed$/,
  // A tracked change that is split needs a second id.
  /\/(ins|del|moveFrom|moveTo|\w+Change) @w:id changed$/,
];

const elementsOf = (root) => [root, ...descendants(root)];
const attributesOf = (element) => [...element.attributes].filter(({ name }) => !name.startsWith("xmlns"));
const textOf = (element) => (children(element).length === 0 ? element.textContent : "");
const otherThan = (text) =>
  /\d/.test(text) ? text.replace(/\d(?=\D*$)/, (last) => (last === "1" ? 0 : (Number(last) + 1) % 10)) : `${text}x`;
const rootOf = (bytes) => parseXml(strFromU8(bytes).replace(/^\s*<\?xml[^>]*\?>/, ""));

/** Makes up to `count` stray changes, one at a time, and names those in which `prove` finds nothing. */
export async function unnoticedMutations(original, edited, prove, { seed, count }) {
  const missed = [];
  let tried = 0;
  for (const { what, bytes } of mutationsOf(original, edited, seed)) {
    if (!(await isFailed(() => prove(bytes)))) missed.push(what);
    if (++tried === count) break;
  }
  return { tried, missed };
}

/** A file that is refused as damaged has not passed either. */
async function isFailed(prove) {
  try {
    return (await prove()).length > 0;
  } catch (error) {
    if (error instanceof HandoverError) return true;
    throw error;
  }
}

/**
 * Copies of an edited file, each with one stray change, made with no knowledge of the format or of the proof. No two are
 * of one sort, and five in six are in the entries that were edited. Each changes something that the original had too.
 */
function* mutationsOf(original, edited, seed) {
  const { below, pick } = diceOf(seed);
  const all = sitesIn(unzipSync(original), unzipSync(edited)).filter(
    ({ isInOld, what }) => isInOld && !HARMLESS.some((sort) => sort.test(what)),
  );
  const [near, far] = [true, false].map((isEdited) => [
    ...groupBy(
      all.filter((site) => site.isEdited === isEdited),
      ({ entry, what }) => entry.replace(/\d+/g, "") + what,
    ).values(),
  ]);
  while (near.length > 0) {
    const pool = far.length > 0 && below(6) === 0 ? far : near;
    const [sites] = pool.splice(below(pool.length), 1);
    const beside = sites.filter(({ isBesideEdit }) => isBesideEdit);
    const { entry, what, mutated } = pick(beside.length > 0 && below(4) > 0 ? beside : sites);
    yield { what: `${entry}: ${what}`, bytes: mutated(below) };
  }
}

function sitesIn(before, after) {
  const zipWith = (entry, bytes) => {
    const { [entry]: _, ...others } = after;
    return zipSync(bytes ? { ...after, [entry]: bytes } : others, { level: 0 });
  };
  return Object.entries(after).flatMap(([entry, bytes]) => {
    if (bytes.length === 0) return [];
    const old = before[entry];
    const isEdited = !old || Buffer.compare(old, bytes) !== 0;
    const own = [
      { what: "removed", mutated: () => undefined },
      ...(XML.test(entry)
        ? sitesInXml(old, bytes, isEdited)
        : old && isEdited && entry.endsWith(".xlsx")
          ? sitesIn(unzipSync(old), unzipSync(bytes)).map((site) => ({ ...site, what: `${site.entry}: ${site.what}` }))
          : [{ what: "a byte changed", mutated: (below) => withByteChanged(bytes, below(bytes.length)) }]),
    ];
    return [
      { entry, isEdited, isInOld: true, what: "copied", mutated: () => zipWith(`${entry}.xml`, bytes) },
      ...own.map(({ mutated, ...site }) => ({
        isInOld: old !== undefined,
        isEdited,
        ...site,
        entry,
        mutated: (below) => zipWith(entry, mutated(below)),
      })),
    ];
  });
}

const withByteChanged = (bytes, at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));

function sitesInXml(old, bytes, isEdited) {
  const elements = elementsOf(rootOf(bytes));
  const earlier = old && isEdited ? elementsOf(rootOf(old)) : old ? elements : [];
  const [was, is] = [earlier, elements].map((all) => groupBy(all, formOf));
  const isOld = (element) => is.get(formOf(element)).length <= (was.get(formOf(element))?.length ?? 0);
  const beside = new Set(isEdited ? elements.filter((one) => !isOld(one)).map((one) => one.parentNode.parentNode) : []);
  return elements.flatMap((element, at) =>
    mutatorsOf(element).map(([what, mutate]) => ({
      what: `${pathOf(element).slice(-3).join("/")} ${what}`,
      isInOld: isOld(element),
      isBesideEdit: [element, element.parentNode, element.parentNode.parentNode].some((one) => beside.has(one)),
      mutated() {
        const root = rootOf(bytes);
        mutate(elementsOf(root)[at]);
        return strToU8(markupOf(root).source);
      },
    })),
  );
}

function pathOf(element) {
  return element.localName ? [...pathOf(element.parentNode), element.localName] : [];
}

function formOf(element) {
  const attributes = attributesOf(element).map(({ name, value }) => `${name}=${value}`);
  return [...pathOf(element), ...attributes.sort(), textOf(element)].join();
}

function mutatorsOf(element) {
  const isInner = element.parentNode !== element.ownerDocument;
  const [first, second] = children(element);
  const nameBeside = (name) => (element.prefix ? `${element.prefix}:${name}` : name);
  return [
    ...attributesOf(element).flatMap(({ name, value }) => [
      [`@${name} changed`, (one) => one.setAttribute(name, otherThan(value))],
      [`@${name} removed`, (one) => one.removeAttribute(name)],
    ]),
    ["given an attribute", (one) => one.setAttribute("hidden", otherThan(one.getAttribute("hidden") ?? "0"))],
    [
      "given a child",
      (one) => one.appendChild(one.ownerDocument.createElementNS(one.namespaceURI, nameBeside("stray"))),
    ],
    textOf(element) && ["text changed", (one) => (one.textContent = otherThan(one.textContent))],
    isInner && [
      element.attributes.length + element.childNodes.length > 0 ? "removed" : "removed when empty",
      (one) => one.parentNode.removeChild(one),
    ],
    isInner && ["doubled", (one) => one.parentNode.insertBefore(one.cloneNode(true), one)],
    second &&
      markupOf(first).source !== markupOf(second).source && [
        "children swapped",
        (one) => one.insertBefore(children(one)[1], children(one)[0]),
      ],
  ].filter(Boolean);
}
