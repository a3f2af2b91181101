import type { Finding } from "../../../core/check.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { overflowsOn } from "../../../formats/pptx/overflow.ts";
import { onEachSlide, type Subject } from "./subject.ts";

export const overflow = defineCheck<Subject>({
  id: "deck.overflow",
  claim: "All text fits its box and stays on the slide",
  inspect(subject) {
    const measured = onEachSlide(subject, (slide) => overflowsOn(slide, subject.fonts));
    const isNew = ({ at }: Finding) => !measured.some((other) => other.at?.slide === at?.slide);
    return [...measured, ...subject.unfitted.filter(isNew)];
  },
});
