// Preact 11 writes a text node again on every draw if it holds "" or 0, and each write makes the browser
// lay out that part of the board again. Truthy stand-ins for the two are seen to be unchanged.
import { options } from "preact";

const EMPTY = new String("");

options.vnode = (node) => {
  const text = node as unknown as { type: unknown; props: unknown };
  if (text.type === null && !text.props) text.props = text.props === "" ? EMPTY : String(text.props);
};
