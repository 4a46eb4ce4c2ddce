// CodeMirror, set up for Python, C and C++. The page's Python owns the text, and saves it.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { indentation } from "./indentation.js";

const fromPage = Annotation.define();
/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const markLines = StateEffect.define();

const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    if (!lines && !docChanged) return marks;
    const mark = Decoration.line({ class: "cm-faulty" });
    return Decoration.set((lines ?? []).map((line) => mark.range(newDoc.line(line).from)), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null, tags.standard(tags.typeName), tags.processingInstruction], color: "var(--accent)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: tags.number, color: "var(--warm)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], fontWeight: "700" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", border: "1px solid var(--field-edge)", borderRadius: "6px", overflow: "hidden" },
  "&.cm-focused": { outline: "3px solid var(--accent)", outlineOffset: "1px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.45" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters, .cm-panels": { color: "var(--muted)", backgroundColor: "var(--well)", borderColor: "var(--edge)", zIndex: "1" },
  ".cm-faulty": { backgroundColor: "var(--glow)", boxShadow: "inset 4px 0 var(--warm)" },
  ".cm-search label": { display: "inline-flex", flexDirection: "row", alignItems: "center" },
  ".cm-search .cm-textfield": { width: "11em", fontSize: "inherit", backgroundColor: "var(--paper)" },
  ".cm-search .cm-button": { fontSize: "inherit", background: "var(--paper)" },
});

/**
 * `changed` is given the text, and whether it replaced the whole of the last one.
 *
 * @param {HTMLElement} parent
 * @param {{ changed(code: string, whole: boolean): void, run(): void }} page
 */
export function createEditor(parent, page) {
  /** @param {import("@codemirror/view").ViewUpdate} update */
  function tell({ changes, docChanged, startState, state, transactions }) {
    if (!docChanged || transactions.some((one) => one.annotation(fromPage))) return;
    let whole = false;
    changes.iterChangedRanges((from, to, _start, end) => {
      whole ||= to - from === startState.doc.length && Math.max(to, end) > 1;
    });
    page.changed(state.doc.toString(), whole);
  }

  const extensions = [
    [indentOnInput(), bracketMatching(), syntaxHighlighting(colours)],
    [history(), lineNumbers(), highlightSpecialChars(), markedLines, theme],
    keymap.of([
      { key: "Mod-Enter", run: () => (page.run(), true) },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
      indentWithTab,
    ]),
    EditorView.updateListener.of(tell),
    // The page opens a dropped file, as it does anywhere else.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  ];
  const view = new EditorView({ parent }), wording = new Compartment();
  /** @type {import("@codemirror/state").Extension} */
  let words = [];
  const within = (/** @type {number} */ line) => Math.min(line, view.state.doc.lines);
  const scrollTo = (/** @type {number} */ line) =>
    EditorView.scrollIntoView(view.state.doc.line(within(line)).from, { y: "center" });

  return {
    reword(/** @type {string} */ label, /** @type {Record<string, string>} */ phrases) {
      words = [EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }), EditorState.phrases.of(phrases)];
      view.dispatch({ effects: wording.reconfigure(words) });
    },
    /** Undo leads back to the text before, unless this one starts afresh, in a language. */
    show(/** @type {string} */ code, /** @type {string} */ afresh) {
      const language = afresh === "py" ? [pythonLanguage, indentation] : [cppLanguage, indentUnit.of("    ")];
      if (afresh) return view.setState(EditorState.create({ doc: code, extensions: [language, extensions, wording.of(words)] }));
      const changes = { from: 0, to: view.state.doc.length, insert: code };
      view.dispatch({ changes, annotations: fromPage.of(true) });
    },
    mark(/** @type {number[]} */ ...lines) {
      const [line] = lines;
      view.dispatch({ effects: markLines.of([...new Set(lines.map(within))]) });
      // Only the editor scrolls, as on a phone the verdict is above it.
      const top = line && view.lineBlockAt(view.state.doc.line(within(line)).from).top;
      if (line) view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
    },
    scrollToTop(/** @type {number} */ line) {
      const { from } = view.state.doc.line(within(line));
      view.dispatch({ selection: { anchor: from } });
      // Only the editor scrolls, and only once its lines have their heights.
      const scroll = () => (view.scrollDOM.scrollTop = view.lineBlockAt(Math.min(from, view.state.doc.length)).top);
      requestAnimationFrame(() => (scroll(), requestAnimationFrame(scroll)));
    },
    goTo(/** @type {number} */ line) {
      view.dispatch({ selection: { anchor: view.state.doc.line(within(line)).to }, effects: scrollTo(line) });
      view.focus();
    },
  };
}
