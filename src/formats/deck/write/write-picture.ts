import { bottom, right } from "../../../core/geometry.ts";
import { sha256 } from "../../../store/hash.ts";
import type { Package } from "../../ooxml/package.ts";
import { type Markup, xml } from "../../ooxml/xml.ts";
import { placeholderMarkup, positionMarkup } from "../../pptx/markup.ts";
import type { Item } from "../layout/look.ts";

/** The whole picture is stored and the crop is PowerPoint's own, so that the user can choose another. */
export function pictureMarkup(
  { picture, description, window, box, slot }: Extract<Item, { type: "picture" }>,
  id: number,
  { deck, part }: { deck: Package; part: string },
): Markup {
  const media = `ppt/media/picture-${sha256(picture.bytes).slice(0, 12)}.${picture.type}`;
  deck.write(media, picture.bytes, picture.mediaType);
  const [l, t, r, b] = [window.x, window.y, 1 - right(window), 1 - bottom(window)].map((share) =>
    Math.round(share * 100_000),
  );
  const crop = [l, t, r, b].some(Boolean) && xml`<a:srcRect l="${l}" t="${t}" r="${r}" b="${b}"/>`;
  return xml`<p:pic>
    <p:nvPicPr>
      <p:cNvPr id="${id}" name="Picture" descr="${description}"/><p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr>
      ${placeholderMarkup(slot?.placeholder)}
    </p:nvPicPr>
    <p:blipFill><a:blip r:embed="${deck.relate(part, "image", media)}"/>${crop}<a:stretch><a:fillRect/></a:stretch></p:blipFill>
    <p:spPr><a:xfrm>${positionMarkup(box)}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
  </p:pic>`;
}
