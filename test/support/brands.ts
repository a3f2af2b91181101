import { Document, Header, ImageRun, Packer, Paragraph } from "docx";
import { asLogoPng } from "../../src/formats/logo.ts";

/** A Word template with an address and perhaps a logo in its header, and a body that is not to survive. */
export function letterhead({ logo = null, font = "Calibri", colour = undefined } = {}) {
  const picture = logo && new ImageRun({ type: "png", data: logo, transformation: { width: 120, height: 40 } });
  const header = [new Paragraph("Quayside House"), ...(picture ? [new Paragraph({ children: [picture] })] : [])];
  return Packer.toBuffer(
    new Document({
      styles: { default: { document: { run: { font } }, heading1: { run: { color: colour } } } },
      sections: [{ headers: { default: new Header({ children: header }) }, children: [new Paragraph("Dear Sir")] }],
    }),
  );
}

/** A transparent logo with empty margins: a ring and a bar in one colour. */
export const logoSvg = (fill = "#12355B") =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><circle cx="40" cy="50" r="16" fill="none" stroke="${fill}" stroke-width="8"/><rect x="70" y="42" width="110" height="16" fill="${fill}"/></svg>`,
  );

export const logoPng = (fill) => asLogoPng("logo.svg", logoSvg(fill));

export const NORTHWIND = {
  name: "Northwind",
  colours: ["#0B6E4F", "#F2A541"],
  fonts: { heading: "Georgia", body: "Verdana" },
  tone: "Plain and warm. We have served 4,200 families.",
};
