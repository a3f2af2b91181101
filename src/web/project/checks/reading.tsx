import type { Review } from "../../../core/project.ts";
import { Section } from "../../ui/section.tsx";
import { OpinionTag } from "../../ui/status.tsx";

export const READING_VERDICTS = {
  pass: "Reads well",
  "pass-with-notes": "Reads well, with notes",
  "needs-work": "Needs work",
};

export function Reading({ review }: { review: Review }) {
  const remarks = [
    { title: "Strengths", lines: review.strengths },
    { title: "Could be better", lines: review.issues },
    { title: "Left open", lines: review.ambiguity ? [review.ambiguity.question] : [] },
  ].filter(({ lines }) => lines.length);
  return (
    <Section id="reading" title="The reviewer's reading" note={<OpinionTag />}>
      <div className="reading">
        <p className="opinion">{review.summary}</p>
        <div className="fields">
          {remarks.map(({ title, lines }) => (
            <div key={title}>
              <h3>{title}</h3>
              <ul>
                {lines.map((line) => (
                  <li key={line} className="opinion">
                    {line}
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
        <p className="hint">{READING_VERDICTS[review.verdict]}, in a model's view. This changes no status.</p>
      </div>
    </Section>
  );
}
