export { filesSpec as default } from "../../kinds/files/spec/index.ts";
