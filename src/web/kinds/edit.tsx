export { editSpec as default } from "../../kinds/edit/spec/index.ts";
