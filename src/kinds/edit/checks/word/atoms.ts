import { isRemoved } from "../../../../formats/docx/markup.ts";
import { child, children, descendants, type Element, localAttribute } from "../../../../formats/ooxml/xml.ts";
import { lettersIn, wordsIn } from "../../addresses/word/letters.ts";
import { canonical, named, tagOf } from "./canonical.ts";

const MARKER = /^(?:(?:bookmark|perm|commentRange|moveFromRange|moveToRange)(?:Start|End)|commentReference|proofErr)$/;
const REVISION = named("ins", "del", "moveFrom", "moveTo");
const PROPERTIES = /Pr$|^tblPrEx$|^tblGrid$/;
const UNSTRUCK = new Map([
  ["delText", "t"],
  ["delInstrText", "instrText"],
]);

/**
 * A story as a flat list, which does not depend on how its text is cut into runs. A paragraph is its content and then
 * its "end", so that a tracked paragraph mark parts and joins paragraphs as it does in Word.
 */
export type Atom = {
  sort: "letters" | "code" | "object" | "marker" | "properties" | "open" | "close" | "end";
  name: string;
  /** All that it is besides its text: its formatting, and others' tracked changes around it. */
  key: string;
  text: string;
  element: Element;
  /** A "comment" anchors one of ours. */
  ours?: "ins" | "del" | "comment";
  /** Someone else's tracked change deletes it. */
  isDeleted?: boolean;
  isInParagraph?: boolean;
  /** Of an "end", once our changes are accepted. */
  acceptedKey?: string;
  /** Of a note or its mark, that note's place among all. */
  note?: number;
};

/** Who "we" are, and the ids of our comments. */
export type Owner = { author: string; comments: ReadonlySet<string> };

type Context = Pick<Atom, "ours" | "isDeleted" | "isInParagraph"> & { theirs: string };

export function atomsOf(root: Element, owner?: Owner): Atom[] {
  const atoms: Atom[] = [];
  const ranges = new Set<string | undefined>();
  const isOurs = (element: Element | undefined) =>
    owner !== undefined && element !== undefined && localAttribute(element, "author") === owner.author;
  const isOurMark = (element: Element) => named("ins", "del", "pPrChange")(element) && isOurs(element);
  const markOf = (properties: Element | undefined) =>
    (["ins", "del"] as const).find((name) => isOurs(child(properties, name)));
  const add = (
    sort: Atom["sort"],
    element: Element,
    key: string,
    { theirs, ...context }: Context,
    more: Partial<Atom> = {},
  ) =>
    atoms.push({
      sort,
      name: element.localName ?? "",
      key: sort === "marker" ? key : theirs + key,
      text: "",
      element,
      ...context,
      ...more,
    });
  const within = (context: Context, ours: Atom["ours"]) => ({
    ...context,
    ours: context.ours === "ins" ? context.ours : (ours ?? context.ours),
  });
  const visitAll = (parent: Element, context: Context) => {
    for (const element of children(parent)) visit(element, context);
  };

  function visit(element: Element, context: Context, format = ""): void {
    const name = element.localName ?? "";
    const id = localAttribute(element, "id");
    if (name === "p") paragraph(element, context);
    else if (name === "r") run(element, context);
    else if (name === "fldSimple") shortField(element, context);
    else if (MARKER.test(name)) {
      const isAnchor = name.startsWith("comment") && owner?.comments.has(id ?? "");
      add("marker", element, format + canonical(element), { ...context, ours: isAnchor ? "comment" : context.ours });
    } else if (name === "customXmlDelRangeStart" && isOurs(element)) ranges.add(id);
    else if (name === "customXmlDelRangeEnd" && ranges.has(id)) return;
    else if (PROPERTIES.test(name)) {
      const key = canonical(
        element,
        (inner) => inner.localName === "showingPlcHdr" || (name === "trPr" && isOurMark(inner)),
      );
      if (key) add("properties", element, key, context);
    } else if (children(element).length === 0 && name !== "sdtContent")
      add("object", element, canonical(element), context);
    else if ((name === "ins" || name === "del") && isOurs(element)) visitAll(element, within(context, name));
    else if (REVISION(element)) {
      const isDeleted = context.isDeleted || name === "del" || name === "moveFrom";
      visitAll(element, { ...context, theirs: `${context.theirs}<${tagOf(element)}>`, isDeleted });
    } else if (name.startsWith("oMath")) add("object", element, canonical(element), context);
    else wrapper(element, context);
  }

  function wrapper(element: Element, outer: Context, format = ""): void {
    const name = element.localName;
    const context = within(outer, wholeMarkOf(element));
    const isDeleted =
      outer.isDeleted || ((name === "tr" || name === "tc") && !context.ours && isRemoved(child(element, `${name}Pr`)));
    add("open", element, format + tagOf(element), { ...context, isDeleted });
    // The deletion of a control is that of its tags, and leaves what is between them to its own marks.
    const isControl = name === "sdt" || name === "sdtContent";
    for (const inner of children(element)) {
      const base = isControl && !PROPERTIES.test(inner.localName ?? "") ? outer : context;
      visit(inner, name === "txbxContent" ? { ...base, isInParagraph: false } : base);
    }
    add("close", element, "", context);
  }

  /** A row is tracked by a mark of its own, a table by its rows, a note by its paragraphs and a control by ranges. */
  function wholeMarkOf(element: Element): Atom["ours"] {
    const common = (marks: Atom["ours"][]) => (new Set(marks).size === 1 ? marks[0] : undefined);
    const name = element.localName;
    if (name === "tr") return markOf(child(element, "trPr"));
    if (name === "tbl") return common(descendants(element, "tr").map(wholeMarkOf));
    if (name === "footnote" || name === "endnote")
      return common(descendants(element, "p").map((one) => markOf(child(one, "pPr", "rPr"))));
    if (name === "sdtContent") return wholeMarkOf(element.parentNode as Element);
    const previous = element.previousSibling as Element | null;
    return name === "sdt" && previous?.localName === "customXmlDelRangeStart" && isOurs(previous) ? "del" : undefined;
  }

  function paragraph(element: Element, context: Context): void {
    const properties = child(element, "pPr");
    for (const inner of children(element)) if (inner !== properties) visit(inner, { ...context, isInParagraph: true });
    const change = child(properties, "pPrChange");
    const keyOf = (settings: Element[]) =>
      tagOf(element) + settings.map((one) => (isOurMark(one) ? "" : canonical(one, isOurMark))).join("");
    const accepted = keyOf(children(properties));
    const rejected = isOurs(change)
      ? keyOf([...children(child(change, "pPr")), ...children(properties).filter(named("rPr", "sectPr"))])
      : accepted;
    add("end", element, rejected, within(context, markOf(child(properties, "rPr"))), {
      acceptedKey: context.theirs + accepted,
    });
  }

  function run(element: Element, context: Context): void {
    const properties = child(element, "rPr");
    const format = tagOf(element) + canonical(properties);
    const content = children(element).filter((inner) => inner !== properties);
    if (content.length === 0) add("marker", element, format, context);
    for (const inner of content) {
      const stored = inner.localName ?? "";
      const isStruck =
        context.ours === "del" && (element.parentNode as Element).localName === "del" && !context.isDeleted;
      // Word takes deleted text only under its own names, so any other must not pass for the original.
      const name = isStruck ? (UNSTRUCK.get(stored) ?? (stored === "t" ? "misnamed" : stored)) : stored;
      const text = lettersIn(inner);
      if (name === "t" || name === "delText") {
        if (text) add("letters", inner, format + name, context, { name, text });
      } else if (name === "instrText") add("code", inner, format, context, { name, text: wordsIn(inner) });
      else if (MARKER.test(name)) visit(inner, context, format);
      else if (descendants(inner, "txbxContent").length > 0) wrapper(inner, context, format);
      else add("object", inner, format + canonical(inner), context, { name, text });
    }
  }

  /** As its long form, which is the same field to Word. */
  function shortField(element: Element, context: Context): void {
    const switches = tagOf(element, "instr").replace("fldSimple", "");
    const step = (type: string, more = "", inner = "") => {
      const tag = ["fldChar", ...[`fldCharType="${type}"`, ...more.split(" ").filter(Boolean)].sort()].join(" ");
      add("object", element, `r<${tag}>${inner}</>`, context, { name: "fldChar" });
    };
    step("begin", switches, canonical(child(element, "fldData")));
    add("code", element, "r", context, { name: "instrText", text: localAttribute(element, "instr") ?? "" });
    step("separate");
    for (const inner of children(element)) if (inner.localName !== "fldData") visit(inner, context);
    step("end");
  }

  wrapper(root, { theirs: "" });
  return atoms;
}

export function rejected(atoms: Atom[]): Atom[] {
  return atoms.filter(({ ours }) => ours !== "ins" && ours !== "comment");
}

/** Our comments' anchors stay. A deleted paragraph mark does too, where it parts what is left of its words from a table. */
export function accepted(atoms: Atom[]): Atom[] {
  const kept: Atom[] = [];
  let owed: Atom | undefined;
  let last: Atom | undefined;
  for (const atom of atoms) {
    if (atom.ours === "del" && atom.sort === "end" && last?.isInParagraph) owed = atom;
    if (atom.ours === "del" && atom.sort !== "marker") continue;
    if (owed && (atom.sort === "open" || atom.sort === "close") && !atom.isInParagraph)
      kept.push({ ...owed, key: owed.acceptedKey ?? "" });
    kept.push(atom.sort === "end" ? { ...atom, key: atom.acceptedKey ?? "" } : atom);
    if (atom.sort !== "marker") [last, owed] = [atom, undefined];
  }
  return kept;
}

/** Without the links and tags of which nothing is left. */
export function withoutEmptied(atoms: Atom[]): Atom[] {
  const kept: Atom[] = [];
  for (const atom of atoms) {
    const isEmptiable = atom.sort === "close" && (atom.name === "hyperlink" || atom.name === "smartTag");
    const at = isEmptiable ? kept.findLastIndex(({ sort }) => sort !== "marker" && sort !== "properties") : -1;
    if (kept[at]?.sort === "open") kept.push(...kept.splice(at).filter(({ sort }) => sort === "marker"));
    else kept.push(atom);
  }
  return kept;
}
