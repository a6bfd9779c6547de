import type { GameUI } from "../../kit/types";
import { Board } from "./Board";
import { Editor } from "./Editor";
import "./table.css";
import "./side.css";

export default { Board, Editor, ownSeats: true, curtains: true } satisfies GameUI;
