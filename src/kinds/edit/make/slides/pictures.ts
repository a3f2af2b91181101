import type { Box } from "../../../../core/geometry.ts";
import { RELATIONSHIPS } from "../../../../formats/ooxml/package.ts";
import { attribute, child, children, remove, xml } from "../../../../formats/ooxml/xml.ts";
import type { PreparedPicture } from "../../../../formats/pictures/prepare.ts";
import { propertiesOf, sheetOf, storedShapesOf } from "../../../../formats/pptx/sheet.ts";
import { sha256 } from "../../../../store/hash.ts";
import { refusal } from "../refusal.ts";
import { change, type Deck, entryAt, living, slideOf } from "./deck.ts";
import { type Outcome, outcomeAt, whereOf } from "./effects.ts";
import type { OperationOf } from "./operations.ts";
import { elementFor } from "./parts.ts";

const WHOLE = 100_000;

/** The frame stays, and the picture meets it by PowerPoint's own crop, which the user can change. */
export async function replacePicture(
  deck: Deck,
  { at, file: path, alt, fit }: OperationOf<"picture">,
): Promise<Outcome> {
  const entry = entryAt(deck, at);
  if (entry.sort !== "picture") {
    const others = living(slideOf(entry).members, "picture").map(({ address }) => address);
    throw refusal(
      `${entry.address} is no picture.`,
      others.length > 0 ? `Its slide has ${others.join(", ")}.` : "Its slide has none.",
    );
  }
  const bytes = deck.setting.files.get(path);
  if (!bytes) throw refusal(`There is no file ${path}.`, "Give the path of a picture in the project.");
  const { preparePicture } = await import("../../../../formats/pictures/prepare.ts");
  const picture = await preparePicture(path, bytes);
  change(deck, entry);
  const hash = sha256(picture.bytes);
  const media = `ppt/media/picture-${hash.slice(0, 12)}.${picture.type}`;
  deck.file.write(media, picture.bytes, picture.mediaType);
  const frame = storedShapesOf(sheetOf(deck.file, entry.part), "newest").find(
    ({ element }) => element === entry.elements[0],
  );
  const [l, t, r, b] = cropOf(picture, frame?.box, fit ? fit === "crop" : picture.focus !== undefined);
  const before = attribute(entry.elements[0] && propertiesOf(entry.elements[0]), "descr") ?? "";
  for (const element of entry.elements) {
    propertiesOf(element)?.setAttribute("descr", alt);
    const fill = child(element, "blipFill");
    if (!fill)
      throw refusal(`${entry.address} is stored in a form that cannot be replaced.`, "Tell the user to replace it.");
    const blip = child(fill, "blip") ?? elementFor(element, xml`<a:blip/>`);
    // Its extensions hold the old picture again, as a drawing or with its effects undone.
    for (const old of [...children(fill), child(blip, "extLst")]) remove(old);
    if (children(blip).some(({ localName }) => localName !== "alphaModFix"))
      deck.notes.add(`${whereOf(entry)}: the new picture is recoloured as the old one was.`);
    blip.removeAttributeNS(RELATIONSHIPS, "link");
    blip.setAttributeNS(RELATIONSHIPS, "r:embed", deck.file.relate(entry.part, "image", media));
    fill.appendChild(blip);
    fill.appendChild(elementFor(element, xml`<a:srcRect l="${l}" t="${t}" r="${r}" b="${b}"/>`));
    fill.appendChild(elementFor(element, xml`<a:stretch><a:fillRect/></a:stretch>`));
  }
  return outcomeAt(entry, { action: "replace", before, after: alt, picture: hash });
}

/** How much is cut from the left, top, right and bottom. Less than nothing leaves a margin. */
function cropOf({ width, height, focus }: PreparedPicture, frame: Box | undefined, isCropped: boolean): number[] {
  if (!frame?.width || !frame.height) return [0, 0, 0, 0];
  const scale = (isCropped ? Math.max : Math.min)(frame.width / width, frame.height / height);
  const ends = (shown: number, centre = 0.5) => {
    const start = shown >= 1 ? (1 - shown) / 2 : Math.min(Math.max(centre - shown / 2, 0), 1 - shown);
    return [start, 1 - shown - start].map((share) => Math.round(share * WHOLE));
  };
  const [left = 0, right = 0] = ends(frame.width / scale / width, focus?.x);
  const [top = 0, bottom = 0] = ends(frame.height / scale / height, focus?.y);
  return [left, top, right, bottom];
}
