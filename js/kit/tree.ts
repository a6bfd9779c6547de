/**
 * The document, or in marimo the shadow root that holds a board. Ask it for the focus and the full screen:
 * the document sees no further than the element that holds a shadow root.
 */
export const treeOf = (node: Node) => node.getRootNode() as Document | ShadowRoot;

export const hasFocus = (element?: Element | null) => !!element?.contains(treeOf(element).activeElement);
