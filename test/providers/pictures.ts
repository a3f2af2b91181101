import { encode } from "fast-png";

/** A black PNG, one pixel high. */
export const pngOfWidth = (width) => Buffer.from(encode({ width, height: 1, data: new Uint8Array(width * 4) }));
