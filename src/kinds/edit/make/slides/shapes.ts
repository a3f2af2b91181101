import { attribute, child, descendants, remove } from "../../../../formats/ooxml/xml.ts";
import { wrappersOf } from "../../addresses/slides/items.ts";
import { refusal } from "../refusal.ts";
import { change, type Deck, type Entry, living, shapersOf } from "./deck.ts";
import { linesOf, type Outcome, outcomeAt } from "./effects.ts";

export function removeShape(deck: Deck, id: string, shape: Entry, slide: Entry): Outcome {
  change(deck, slide);
  const conditions = descendants(child(slide.elements[0], "timing"), "cond");
  const triggers = conditions.flatMap((condition) => attribute(child(condition, "tgtEl", "spTgt"), "spid") ?? []);
  const media = descendants(child(slide.elements[0], "timing"), "cMediaNode").map((node) =>
    attribute(child(node, "tgtEl", "spTgt"), "spid"),
  );
  if (shape.ids?.some((one) => triggers.includes(one) || media.includes(one))) {
    throw refusal(
      `${shape.address} is played, or a click on it starts an animation.`,
      "Leave it, and tell the user to delete it.",
    );
  }
  const connectors = slide.members.filter(({ elements: [element] }) =>
    ["stCxn", "endCxn"].some((end) =>
      descendants(element, end).some((site) => attribute(site, "id") === shape.ids?.[0]),
    ),
  );
  const [glued] = living(connectors);
  if (glued) throw refusal(`The connector ${glued.address} is attached to ${shape.address}.`, "Delete that first.");
  const outcome = outcomeAt(shape, {
    action: "delete",
    before: linesOf(shape),
    after: "",
    needs: shapersOf(connectors),
  });
  shape.removedBy = id;
  const inUse = new Set(living(slide.members).flatMap(({ elements }) => elements.flatMap(wrappersOf)));
  const emptied = shape.elements.flatMap(wrappersOf).filter((wrapper) => !inUse.has(wrapper));
  for (const element of [...shape.elements, ...emptied]) remove(element);
  const stillShown = living(slide.members).flatMap(({ parts }) => parts);
  deck.file.unrelate(slide.part, ({ target }) => shape.parts.includes(target) && !stillShown.includes(target));
  return outcome;
}
