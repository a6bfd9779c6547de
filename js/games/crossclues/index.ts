import type { GameUI } from "../../kit/types";
import { Board } from "./Board";
import { Editor } from "./Editor";
import "./crossclues.css";

export default { Board, Editor, hostMoves: ["ready"] } satisfies GameUI;
