// PDFs drawn by hand, in points from the top left of an A4 page. The font is Helvetica, at 10 points unless told.
const HEIGHT = 842;
const DIGIT = 0.556;
const NARROW = { ",": 0.278, ".": 0.278, " ": 0.278, "(": 0.333, ")": 0.333, "-": 0.333 };

const escaped = (words) => `(${words.replace(/[()\\]/g, "\\$&")})`;
const hex = (words) => Buffer.from(words, "utf16le").swap16().toString("hex");

/** Exact for figures. */
export const widthOf = (figure, size = 10) =>
  [...figure].reduce((sum, sign) => sum + (NARROW[sign] ?? DIGIT) * size, 0);

/** `state` is any further operators for the text, and `angle` turns it anticlockwise. */
export function text(x, y, words, { size = 10, font = "F", state = "", angle = 0 } = {}) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180).toFixed(4));
  return `q BT /${font} ${size} Tf ${state} ${cos} ${sin} ${-sin} ${cos} ${x} ${HEIGHT - y} Tm ${escaped(words)} Tj ET Q`;
}

export const lines = (x, y, all, options) => all.map((words, index) => text(x, y + index * 12, words, options));
export const rule = (x, y, toX, toY) => `${x} ${HEIGHT - y} m ${toX} ${HEIGHT - toY} l S`;
export const fill = (x, y, width, height, grey = 0) =>
  `q ${grey} g ${x} ${HEIGHT - y - height} ${width} ${height} re f Q`;
export const picture = (x, y, width, height) =>
  `q ${width} 0 0 ${height} ${x} ${HEIGHT - y - height} cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID E0> EI Q`;
export const inHiddenLayer = (drawing) => `/OC /Off BDC ${drawing} EMC`;

/** A column given as `{ right }` is aligned to the right. */
export function table(y, columns, rows, { pitch = 14 } = {}) {
  return rows.flatMap((row, index) =>
    row.flatMap((cell, column) => {
      const at = columns[column];
      return cell ? text(at.right ? at.right - widthOf(cell) : at, y + index * pitch, cell) : [];
    }),
  );
}

export function lattice(xs, ys) {
  return [...xs.map((x) => rule(x, ys[0], x, ys.at(-1))), ...ys.map((y) => rule(xs[0], y, xs.at(-1), y))];
}

/** North 42, South 71 and West 33, from 300 to 480 down the page. */
export function columnChart({ scale = true } = {}) {
  const ticks = [0, 20, 40, 60, 80].map((tick) => [
    text(90 - widthOf(`${tick}`), 463 - tick * 2, `${tick}`),
    rule(95, 460 - tick * 2, 400, 460 - tick * 2),
  ]);
  const columns = Object.entries({ North: 42, South: 71, West: 33 }).map(([name, value], at) => [
    fill(120 + at * 100, 460 - value * 2, 50, value * 2, 0.5),
    text(140 + at * 100, 457 - value * 2, `${value}`),
    text(132 + at * 100, 474, name),
  ]);
  return [scale ? [ticks, lattice([95, 195, 295, 400], [300, 460])] : [], columns];
}

/** An annotation or a field, with the further entries of its dictionary. */
export function annotation(subtype, [x, y, width, height], entries) {
  const [left, bottom, right, top] = [x, HEIGHT - y - height, x + width, HEIGHT - y];
  const quad = `/QuadPoints [${left} ${top} ${right} ${top} ${left} ${bottom} ${right} ${bottom}]`;
  return {
    annotation: `<< /Type /Annot /Subtype /${subtype} /Rect [${left} ${bottom} ${right} ${top}] ${quad} ${entries} >>`,
  };
}

/**
 * Each page is a list of drawings and annotations, at any depth. In the font "U", the letters A, B, C… stand for the
 * texts in `letters`, and "B" is bold. `page`, `form` and `catalog` are further entries of those dictionaries.
 */
export function drawnPdf(pages, { letters = [], page = "", form = "", catalog = "" } = {}) {
  const objects = [];
  const add = (object) => `${objects.push(object)} 0 R`;
  const stream = (content) => add(`<< /Length ${content.length} >>\nstream\n${content}\nendstream`);
  const [root, tree] = [add(""), add("")];
  const pairs = letters.map((letter, index) => `<${(65 + index).toString(16)}> <${hex(letter)}>`);
  const map = stream(
    `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${pairs.length} beginbfchar ${pairs.join(" ")} endbfchar endcmap`,
  );
  const font = (name, more = "") =>
    add(`<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding ${more} >>`);
  const layer = add("<< /Type /OCG /Name (Off) >>");
  const fonts = `/F ${font("Helvetica")} /B ${font("Helvetica-Bold")} /U ${font("Courier", `/ToUnicode ${map}`)}`;
  const resources = add(`<< /Font << ${fonts} >> /Properties << /Off ${layer} >> >>`);
  const fields = [];
  const kids = pages.map((nested) => {
    const items = nested.flat(Infinity);
    const notes = items.filter((item) => item.annotation).map((item) => [add(item.annotation), item.annotation]);
    for (const [reference, object] of notes) if (object.includes("/Widget")) fields.push(reference);
    const contents = stream(items.filter((item) => !item.annotation).join("\n"));
    return add(
      `<< /Type /Page /Parent ${tree} /MediaBox [0 0 595 ${HEIGHT}] /Resources ${resources} /Contents ${contents} /Annots [${notes.map(([reference]) => reference).join(" ")}] ${page} >>`,
    );
  });
  const acroForm = fields.length > 0 || form ? `/AcroForm << /Fields [${fields.join(" ")}] ${form} >>` : "";
  objects[0] = `<< /Type /Catalog /Pages ${tree} /OCProperties << /OCGs [${layer}] /D << /OFF [${layer}] >> >> ${acroForm} ${catalog} >>`;
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(" ")}] >>`;
  let body = "%PDF-1.6\n";
  const offsets = objects.map((object, index) => {
    const offset = body.length;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join("")}`;
  return Buffer.from(
    `${body}${index}trailer\n<< /Size ${objects.length + 1} /Root ${root} >>\nstartxref\n${body.length}\n%%EOF`,
    "latin1",
  );
}
