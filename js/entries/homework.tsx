// A practice lesson on a page of its own, with no Python behind it.
import { Homework } from "../homework/Homework";
import { mount } from "../kit/mount";
import { Root } from "../kit/Root";
import type { Deck } from "../protocol";

const deck: Deck = JSON.parse(document.getElementById("cw-lesson")?.textContent ?? "");

mount(
  <Root page>
    <Homework deck={deck} />
  </Root>,
  document.getElementById("cw-page") as HTMLElement,
);
