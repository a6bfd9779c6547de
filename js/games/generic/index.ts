import type { GameUI } from "../../kit/types";
import { Board } from "./Board";

export default { Board } satisfies GameUI;
