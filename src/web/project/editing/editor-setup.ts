import "./editor.css";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdownKeymap, markdownLanguage } from "@codemirror/lang-markdown";
import { syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

// Classes in place of a theme, so that the colours are the page's own tokens.
const HIGHLIGHTS = tagHighlighter([
  { tag: [tags.heading, tags.strong], class: "md-strong" },
  { tag: [tags.emphasis, tags.quote], class: "md-emphasis" },
  { tag: tags.strikethrough, class: "md-struck" },
  { tag: [tags.url, tags.labelName], class: "md-address" },
  { tag: tags.monospace, class: "md-code" },
  { tag: [tags.processingInstruction, tags.contentSeparator, tags.comment], class: "md-mark" },
]);

const SEARCH_WORDS = {
  next: "Next",
  previous: "Previous",
  "match case": "Match case",
  regexp: "Pattern",
  "by word": "Whole word",
  replace: "Replace",
  "replace all": "Replace all",
  close: "Close the search",
};

export const MARKDOWN: Extension = [markdownLanguage, syntaxHighlighting(HIGHLIGHTS), keymap.of(markdownKeymap)];

/** What every editor on the page has. Tab is left unbound, so that it moves the focus on as it does anywhere. */
export function editorSetup(label: string): Extension {
  return [
    lineNumbers(),
    highlightSpecialChars(),
    history(),
    search({ top: true }),
    keymap.of([{ key: "Mod-Enter", run: submitForm }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    EditorState.phrases.of(SEARCH_WORDS),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", spellcheck: "true" }),
  ];
}

export function onTyped(listener: (text: string) => void): Extension {
  return EditorView.updateListener.of(({ transactions, state }) => {
    const typed = transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote));
    if (typed) listener(state.doc.toString());
  });
}

function submitForm({ dom }: EditorView): boolean {
  dom.closest("form")?.requestSubmit();
  return true;
}
