// Indents as the program itself does, as Python refuses a block whose lines disagree.
import { indentUnit, syntaxTree } from "@codemirror/language";

/** @typedef {import("@codemirror/state").EditorState} State */
/** @typedef {ReturnType<typeof syntaxTree>["topNode"]} Node */

/** The indentation that a block's lines add to its heading's, if any. */
function stepOf(/** @type {State} */ { doc }, /** @type {Node} */ node) {
  const first = node.name === "Body" && node.getChild("Statement");
  if (!first || !node.parent) return undefined;
  const indent = (/** @type {Node} */ { from }) => /^[ \t]*/.exec(doc.lineAt(from).text)?.[0] ?? "";
  return /^(?: +|\t+)$/.exec(indent(first).slice(indent(node.parent).length))?.[0];
}

/** The indentation of the nearest block round the cursor, or else of the first block. */
function unitAt(/** @type {State} */ state) {
  const tree = syntaxTree(state), before = state.sliceDoc(0, state.selection.main.head).trimEnd();
  /** @type {Node | null} */
  let node = tree.resolveInner(before.length, -1);
  let step;
  for (; node && !step; node = node.parent) step = stepOf(state, node);
  for (const cursor = tree.cursor(); !step && cursor.next(); ) step = stepOf(state, cursor.node);
  return step ?? "    ";
}

export const indentation = indentUnit.compute(["doc", "selection"], unitAt);
