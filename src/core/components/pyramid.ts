import { defineComponent } from "./component.ts";
import { prepareTiers } from "./tiers.ts";

export const pyramid = defineComponent({
  name: "pyramid",
  use: "Levels that rest on each other, from the top. Each has its name in bold, then what it is. With figures, write it as a funnel is written.",
  holds: { in: "list", noun: "level", least: 3, most: 5 },
  lengths: "4 words a name and 14 after it",
  example: {
    claim: "Everything that we offer rests on trained volunteers",
    text: `highlight: Volunteers

- **Teaching** Visitors learn to mend things themselves
- **Repairs** Open benches every Saturday
- **Tools and parts** A shared store, kept by gifts
- **Volunteers** Trained, insured and on a fair rota`,
  },
  prepare: (content) => prepareTiers(content, "bottom"),
});
