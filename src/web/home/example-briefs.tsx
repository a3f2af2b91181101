import "./original.css";
import { kinds } from "../kinds/index.ts";
import { useOrder, withWords } from "./use-order.ts";

/** Things to ask of the file that is to be changed. One is added to the brief, and never takes its place. */
export default function ExampleBriefs() {
  const { order, change } = useOrder();
  return (
    <ul className="example-briefs" aria-label="Example briefs">
      {kinds
        .flatMap(({ starting }) => starting?.examplesFor(order.edit ?? "") ?? [])
        .map((example) => (
          <li key={example}>
            <button type="button" onClick={() => change({ brief: withWords(order.brief, example) })}>
              {example}
            </button>
          </li>
        ))}
    </ul>
  );
}
