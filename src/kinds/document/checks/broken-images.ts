import { posix } from "node:path";
import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import type { CheckResult, FileHash, Finding } from "../../../core/check.ts";
import { HandoverError } from "../../../core/errors.ts";
import { coverPictureOf } from "../../../core/markdown/cover.ts";
import { plural, truncate } from "../../../core/words.ts";
import { defineCheck, runChecks } from "../../../evidence/check.ts";
import { frontMatterOf, lineOf } from "../../../formats/markdown.ts";
import { placeOfPicture } from "../../../formats/picture-address.ts";
import { preparePicture } from "../../../formats/pictures/prepare.ts";
import { sha256 } from "../../../store/hash.ts";
import type { Subject } from "./subject.ts";

export type PictureFiles = {
  /** Null when there is no such file. */
  read(path: string): Promise<Uint8Array | null>;
  /** Whether a picture on the web is taken at its word, although Handover's viewer and exports never load one. */
  trusts(address: string): boolean;
  /** Whether a picture of this name was attached, and so decoded. A lone file's attachments lie beside it. */
  isAttached?(address: string): boolean;
  /** Whether a picture without a description blocks, or only warns. */
  requiresAltText: boolean;
};

/** `address` is null for what was meant as a picture, and shows as stray brackets. */
type Named = { written: string; address: string | null; line: number; isDescribed: boolean };
type Fault = { why: string; fix: string };

const OR_REMOVE = "or remove the picture and what refers to it.";
/** After a word, the mark ends a sentence or is a factorial: "It works![1][2]". */
const UNPARSED = /(?<![\\\w)])!\[[^[\]\n]{0,200}\](?:\[[^[\]\n]{0,200}\]|\([^()\n]{1,200}\))/g;

const brokenImages = defineCheck<{ findings: Finding[]; measured: string }>({
  id: "document.broken-image",
  claim: "Every picture that it shows is there",
  inspect: (outcome) => outcome,
});

const altText = defineCheck<{ path: string; pictures: Named[] }>({
  id: "document.alt-text",
  claim: "Every picture has a description, for readers who cannot see it",
  inspect: ({ path, pictures }) =>
    pictures
      .filter(({ isDescribed }) => !isDescribed)
      .map(({ written, line }) => ({
        at: { path, line },
        problem: `The picture "${truncate(written, 80)}" on line ${line} of ${path} has no description.`,
        fix: "Say what it shows between the square brackets: ![what it shows](address).",
      })),
});

/** The pictures that were found are among the files judged, since the result no longer holds when one changes. */
export async function checkPictures(
  { path, tree, text }: Subject,
  files: PictureFiles,
  judged: { target: string; files: FileHash[] },
): Promise<CheckResult[]> {
  const pictures = picturesNamedIn(tree, text);
  if (pictures.length === 0) return [];
  const hashes = new Map<string, string>();
  let trusted = 0;

  async function faultOf(address: string | null): Promise<Fault | null> {
    if (address === null)
      return {
        why: "has no address that can be read",
        fix: "Write it as ![description](path), with each space as %20.",
      };
    const place = placeOfPicture(address, path);
    if ("elsewhere" in place) {
      if (place.elsewhere === "web" && files.trusts(address)) {
        trusted++;
        return null;
      }
      return {
        why: "is not a file of the project, so neither the viewer nor an export shows it",
        fix: `Give the path of a picture among the files, such as an SVG that you write, ${OR_REMOVE}`,
      };
    }
    if ("attached" in place && files.isAttached)
      return files.isAttached(address)
        ? null
        : { why: "is not among the attached pictures", fix: `Name one that is attached, ${OR_REMOVE}` };
    if ("embedded" in place) return damageOf(place.embedded);
    const file = "file" in place ? place.file : posix.join(posix.dirname(path), place.attached);
    const bytes = await files.read(file);
    if (!bytes)
      return { why: "does not exist", fix: `Correct the path, which starts at the document's folder, ${OR_REMOVE}` };
    hashes.set(file, sha256(bytes));
    return damageOf(bytes);
  }

  const findings: Finding[] = [];
  for (const { written, address, line } of pictures) {
    const fault = await faultOf(address);
    if (!fault) continue;
    const problem = `The picture "${truncate(written, 80)}" on line ${line} of ${path} ${fault.why}.`;
    findings.push({ at: { path, line }, problem, fix: fault.fix });
  }
  const measured = `${plural(pictures.length, "picture")}${trusted ? `, ${trusted} on the web and not looked at` : ""}`;
  const found = [...hashes].filter(([file]) => file !== path).map(([file, hash]) => ({ path: file, sha256: hash }));
  return [
    ...(await runChecks([brokenImages], { findings, measured }, { ...judged, files: [...judged.files, ...found] })),
    ...(await runChecks([{ ...altText, required: files.requiresAltText }], { path, pictures }, judged)),
  ];
}

async function damageOf(bytes: Uint8Array): Promise<Fault | null> {
  try {
    await preparePicture("The file", bytes);
    return null;
  } catch (error) {
    if (!(error instanceof HandoverError)) throw error;
    return {
      why: `cannot be shown. ${error.problem.replace(/\.$/, "")}`,
      fix: `Put a sound picture there, ${OR_REMOVE}`,
    };
  }
}

/** Each picture once, where it first stands, or first lacks a description. */
function picturesNamedIn(tree: Root, text: string): Named[] {
  const definitions = new Map<string, string>();
  visit(
    tree,
    "definition",
    ({ identifier, url }) => void definitions.set(identifier, definitions.get(identifier) ?? url),
  );
  const named = new Map<string, Named>();
  visit(tree, (node) => {
    const add = (written: string, alt: string | null | undefined, address: string | null = written) => {
      const [known, isDescribed] = [named.get(written), Boolean(alt?.trim())];
      if (!known || (known.isDescribed && !isDescribed))
        named.set(written, { written, address, line: lineOf(node), isDescribed });
    };
    const cover = node.type === "yaml" ? coverPictureOf(frontMatterOf(tree).values) : undefined;
    // A bare path may be meant for the site that will publish the text.
    if (cover && (cover.alt || /^attachment:/i.test(cover.url))) add(cover.url, cover.alt);
    if (node.type === "image") add(node.url, node.alt);
    if (node.type === "imageReference") add(definitions.get(node.identifier) ?? "", node.alt);
    if (node.type !== "text") return;
    const source = text.slice(node.position?.start.offset, node.position?.end.offset);
    for (const [written] of source.matchAll(UNPARSED)) add(written, written, null);
  });
  return [...named.values()];
}
