import {
  PROBE_COLOUR,
  PROBE_RECEIPT,
  PROBE_SUM,
  PROBE_SYSTEM,
  PURPLE_SQUARE,
} from "../../src/model/diagnosis/prompts.ts";
import { calls, says } from "./scripted-model.ts";

/** A script that passes the probes of connecting and of `doctor`, and leaves every other request to `script`. */
export function passingProbes(script = () => undefined, { picture } = {}) {
  return (request) => {
    if (!request.text.includes(PROBE_SYSTEM)) return script(request);
    if (request.text.includes(PROBE_COLOUR))
      return (
        picture ?? says(JSON.stringify(request.body ?? request).includes(PURPLE_SQUARE.png) ? "Purple." : "Green.")
      );
    if (request.text.includes(PROBE_SUM)) return says({ sum: 5 });
    if (request.toolNames.length === 0) return says("ready");
    if (request.text.includes(PROBE_RECEIPT)) return says(`The number is ${PROBE_RECEIPT}.`);
    return calls("save_word", { word: "ready" }, { reasoning: "They want a word saved." });
  };
}
