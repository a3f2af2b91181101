import "./highlighted.css";
import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import { common, createLowlight } from "lowlight";
import { useMemo } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";

const MAX_HIGHLIGHTED_CHARACTERS = 100_000;
const lowlight = createLowlight(common);

export default function Highlighted({ code, language }: { code: string; language: string }) {
  return useMemo(() => {
    if (!lowlight.registered(language) || code.length > MAX_HIGHLIGHTED_CHARACTERS) return code;
    return toJsxRuntime(lowlight.highlight(language, code), { Fragment, jsx, jsxs });
  }, [code, language]);
}
