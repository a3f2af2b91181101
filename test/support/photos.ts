import sharp from "sharp";

/** Grainy colours, as a camera gives them, with a red subject at `subject`: shares of the width and height. */
export function photo(width = 1200, height = 800, subject = [0.5, 0.5]) {
  const data = Buffer.alloc(width * height * 3);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [(at % width) / width, Math.floor(at / width) / height];
    const grain = (Math.imul(at, 2654435761) >>> 27) + 60;
    const isSubject = Math.hypot((x - subject[0]) * width, (y - subject[1]) * height) < height * 0.1;
    data.set(isSubject ? [grain + 160, grain, grain - 30] : [grain + x * 40, grain + 20 + y * 50, grain + 40], at * 3);
  }
  return sharp(data, { raw: { width, height, channels: 3 } });
}

export const svgOf = (width, height, content) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`);

/** A disc on a transparent ground. */
export const logo = (colour = "#112233", side = 160) =>
  svgOf(side, side, `<circle cx="50%" cy="50%" r="45%" fill="${colour}"/>`);

export const screenshot = (width = 800, height = 500) =>
  sharp(
    svgOf(width, height, '<rect width="100%" height="100%" fill="#fff"/><rect width="100%" height="60" fill="#246"/>'),
  );

/** 128 by 64 as stored, blue with a red corner, and turned to stand upright with that corner at the top left. */
export const HEIC = Buffer.from(
  "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAADRpbG9jAAAAAERAAAIAAQAAAAABxQABAAAAAAAAACwAAgAAAAAB8QABAAAAAAAAACQAAAA4aWluZgAAAAAAAgAAABVpbmZlAgAAAAABAABodmMxAAAAABVpbmZlAgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAAA4GlwcnAAAADAaXBjbwAAAHhodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoBAgQWW6kkprm4CGgwIAAAMAMgAAAwACEGIAAQAHRAHBcrAiQAAAABNjb2xybmNseAABAA0ABoAAAAAUaXNwZQAAAAAAAACAAAAAQAAAABBwaXhpAAAAAAMICAgAAAAJaXJvdAMAAAAYaXBtYQAAAAAAAAABAAEFgQIDBIUAAAAaaXJlZgAAAAAAAAAOY2RzYwACAAEAAQAAAFhtZGF0AAAAKCgBr1j5DpJf//mYHyP2O0/+RdEOGqHr87X/blxT/GEYyZr4l4UHMOYAAAAGRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAAAAAAA=",
  "base64",
);
