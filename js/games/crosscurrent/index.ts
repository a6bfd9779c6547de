import type { GameUI } from "../../kit/types";
import { Board } from "./Board";
import { Editor } from "./Editor";
import type { View } from "./view";
import "./table.css";
import "./side.css";

/** The plans in hand stay, since they are what there is to choose from. */
const veiled = ({ table, hand }: View): View => ({
  table,
  hand,
  role: null,
  allies: [],
  notes: [],
  ballot: null,
});

export default { Board, Editor, veiled, ownSeats: true, curtains: true } satisfies GameUI;
