import type { GameUI } from "../../kit/types";
import { Board } from "./Board";
import { Editor } from "./Editor";
import type { View } from "./view";
import "./crossclues.css";

/** Beside the log, long code words would be too small for the back row. */
const wide = ({ columns, rows }: View) =>
  [...columns, ...rows].some((words) => words.split(" ").some((word) => word.length * columns.length > 40));

export default { Board, Editor, hostMoves: ["ready"], wide } satisfies GameUI;
