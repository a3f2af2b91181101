import "temml/dist/Temml-Local.css";
import "./maths.css";
import DOMPurify from "dompurify";
import type { Equation } from "../../../core/marks.ts";
import { causeOf, mathmlOf } from "../../../core/mathml.ts";

export default function Maths({ written, ...equation }: Equation & { written: string }) {
  let mathml: string;
  try {
    mathml = mathmlOf(equation);
  } catch (error) {
    return (
      <code dir="ltr" title={`This equation cannot be typeset: ${causeOf(error)}.`}>
        {written}
      </code>
    );
  }
  const fill = (holder: HTMLElement | null) =>
    holder?.replaceChildren(DOMPurify.sanitize(mathml, { RETURN_DOM_FRAGMENT: true }) ?? written);
  return <span className={equation.display ? "displayed" : undefined} ref={fill} />;
}
