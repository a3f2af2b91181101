import { DeckViewSchema } from "../../core/deck-view.ts";
import type { Delivering } from "../delivering.ts";

export const delivering: Delivering = {
  report: { subject: "deck" },
  conversions: [
    {
      to: "pptx",
      slot: "template",
      convert: async (file, options) => (await import("./convert.ts")).convertToPptx(file, options),
    },
    {
      to: "pdf",
      from: ["pptx", "potx"],
      menu: { label: "PDF", from: ["pptx"] },
      convert: async (file, options) => (await import("./print.ts")).printDeck(file, options),
    },
  ],
  views: [
    {
      name: "slides",
      summary: "A deck's rendered slides and notes",
      schema: DeckViewSchema,
      render: async (bytes, name, tools) => (await import("../../host/view-deck.ts")).viewDeck(bytes, name, tools),
    },
  ],
  templates: {
    slot: "template",
    suits: "slide decks",
    validate: async (template, name) => (await import("./template.ts")).validateTemplate(template, name),
    brandIn: async (template, name) => (await import("./brand-in-template.ts")).brandIn(template, name),
    fromBrand: async (brand) => (await import("../../formats/deck/design/brand-theme.ts")).brandTemplate(brand),
    preview: async (template, tools) => (await import("./template.ts")).previewTemplate(template, tools),
  },
};
