import { CONTENT_TYPES, type Package } from "../../../formats/ooxml/package.ts";
import { repeated } from "../../../formats/ooxml/package-faults.ts";
import { attribute, children } from "../../../formats/ooxml/xml.ts";
import { type Forms, strayForms } from "./forms.ts";
import type { Comparison, Stray } from "./scope.ts";

type Files = Pick<Comparison, "original" | "edited">;

const FORMS: Forms = {
  namespace: /./,
  of: {
    Types: { children: "Default*|Override*" },
    Default: { attributes: "Extension ContentType" },
    Override: { attributes: "PartName ContentType" },
    Relationships: { children: "Relationship*", key: "Id" },
    Relationship: { attributes: "Id Type Target TargetMode?" },
  },
};

/** The lists of content types and of relationships are written anew when parts come or go, and must stay sound. */
export function strayBookkeeping(files: Files): Stray[] {
  const isList = (entry: string) => entry === CONTENT_TYPES || entry.endsWith(".rels");
  return [
    ...strayForms(files, [FORMS], (side, entry) => (isList(entry) ? files[side].xml(entry) : undefined)),
    ...typeDifferences(files).map((difference) => ({
      where: CONTENT_TYPES,
      problem: `No listed change accounts for this: ${difference}.`,
    })),
  ];
}

function typeDifferences({ original, edited }: Files): string[] {
  const [was, is] = [declaredIn(original), declaredIn(edited)];
  const isRetyped = (part: string) =>
    original.has(part) ? original.contentType(part) !== edited.contentType(part) : !edited.contentType(part);
  const names = new Set(edited.entries().map((entry) => `/${entry.toLowerCase()}`));
  const isSame = (one: (typeof was)[number]) => (other: typeof one) => one.key === other.key && one.type === other.type;
  const twice = (all: typeof was) => repeated(all.map(({ key }) => key));
  return [
    ...edited.parts().flatMap((part) => (isRetyped(part) ? `${part} has another type, or none` : [])),
    ...was.flatMap((one) => (one.key.startsWith("/") || is.some(isSame(one)) ? [] : `the type of .${one.key} is gone`)),
    ...is.flatMap((one) =>
      names.has(one.key) || /^(rels|xml)$/.test(one.key) || was.some(isSame(one)) ? [] : `${one.key} is given a type`,
    ),
    ...twice(is).flatMap((key) => (twice(was).includes(key) ? [] : `${key} is listed twice`)),
  ];
}

function declaredIn(file: Package): { key: string; type: string | undefined }[] {
  return children(file.has(CONTENT_TYPES) ? file.xml(CONTENT_TYPES) : undefined).map((entry) => ({
    key: (attribute(entry, "PartName") ?? attribute(entry, "Extension") ?? "").toLowerCase(),
    type: attribute(entry, "ContentType"),
  }));
}
