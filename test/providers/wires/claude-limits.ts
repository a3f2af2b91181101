// Claude's limits, which hold through OpenRouter too: https://platform.claude.com/docs/en/build-with-claude/vision
import { demand } from "../refusal.ts";

export const CLAUDE_MAX_OUTPUT = 128_000;
/** The older, lower limit. Whether it still holds is unconfirmed. */
const MAX_PICTURE_BASE64 = 5 * 1024 * 1024;

export function checkClaudePictures(pictures) {
  demand(pictures.length <= 600, "Too much media: a request may hold at most 600 images");
  const [side, scope] = pictures.length > 20 ? [2000, " for many-image requests"] : [8000, ""];
  for (const { mediaType, actualType, width, height, bytes } of pictures) {
    const encoded = Math.ceil(bytes / 3) * 4;
    demand(actualType, "Could not process image");
    demand(
      /^image\/(jpeg|png|gif|webp)$/.test(mediaType),
      "image.source.base64.media_type: Input should be 'image/jpeg', 'image/png', 'image/gif' or 'image/webp'",
    );
    demand(mediaType === actualType, `Image does not match the provided media type ${mediaType}`);
    demand(encoded <= MAX_PICTURE_BASE64, `image exceeds 5 MB maximum: ${encoded} bytes > ${MAX_PICTURE_BASE64} bytes`);
    demand(
      Math.max(width, height) <= side,
      `image.source.base64.data: At least one of the image dimensions exceed max allowed size${scope}: ${side} pixels`,
    );
  }
}

export function checkCacheMarkers(body, segments) {
  const markers = [body, ...segments].filter((marked) => marked.cache_control);
  demand(markers.length <= 4, `A maximum of 4 blocks with cache_control may be provided. Found ${markers.length}.`);
  for (const { cache_control } of markers) {
    demand(cache_control.type === "ephemeral", "cache_control.type: Input should be 'ephemeral'");
  }
}
