import { defineComponent } from "./component.ts";
import { prepareTiers } from "./tiers.ts";

export const funnel = defineComponent({
  name: "funnel",
  use: "What is left at each stage, drawn to scale. Each has its figure in bold, all in one unit, then its name, and may have a bullet below it. Without figures, write it as a pyramid is written.",
  holds: { in: "list", noun: "stage", least: 3, most: 6 },
  lengths: "4 words a name and 12 below it",
  example: {
    claim: "We lose most repairs before anyone has looked at them",
    text: `highlight: Seen at a bench

- **2,400** Asked for a repair
- **2,050** Came on the day
  - Most of the others found no free slot
- **1,420** Seen at a bench
  - The queue sends the rest home
- **1,240** Repaired
  - Missing parts stop the others`,
  },
  prepare: (content) => prepareTiers(content, "top"),
});
