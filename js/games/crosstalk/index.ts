import type { GameUI } from "../../kit/types";
import { Board } from "./Board";
import { Editor } from "./Editor";
import "./crosstalk.css";

export default { Board, Editor, ownSeats: true, curtains: true } satisfies GameUI;
