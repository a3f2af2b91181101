export { authoredSpec as default } from "../../kinds/authored/spec/index.ts";
