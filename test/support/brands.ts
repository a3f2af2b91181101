import { Document, Header, ImageRun, Packer, Paragraph } from "docx";

/** A Word template with an address and perhaps a logo in its header, and a body that is not to survive. */
export function letterhead({ logo = null, font = "Calibri" } = {}) {
  const picture = logo && new ImageRun({ type: "png", data: logo, transformation: { width: 120, height: 40 } });
  const header = [new Paragraph("Quayside House"), ...(picture ? [new Paragraph({ children: [picture] })] : [])];
  return Packer.toBuffer(
    new Document({
      styles: { default: { document: { run: { font } } } },
      sections: [{ headers: { default: new Header({ children: header }) }, children: [new Paragraph("Dear Sir")] }],
    }),
  );
}
