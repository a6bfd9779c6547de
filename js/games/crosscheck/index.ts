import type { GameUI } from "../../kit/types";
import { Board } from "./Board";
import { Editor } from "./Editor";
import "./crosscheck.css";

export default { Board, Editor, hostMoves: ["agree"], ownSeats: true } satisfies GameUI;
