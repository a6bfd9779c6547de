// The host's actions that ask first, wherever their button is. Each is given that button's words.
import { useConfirm } from "../kit/Confirm";
import { useTable } from "../kit/table";

export function useRisky() {
  const { snapshot, send, tool, play } = useTable();
  const confirm = useConfirm();
  const asking = (act: () => unknown, question: string) => async (called: string) => {
    if (snapshot.outcome || (await confirm(question, called))) act();
  };
  const rematch = asking(
    () => tool("rematch"),
    "This game is not over. A new one with the same settings takes its place.",
  );
  const redeal = snapshot.prompts.find(({ redeals }) => redeals);
  return {
    rematch,
    showEverything: asking(
      () => send("everything", {}),
      "This puts every secret on the screen. Is the projector frozen?",
    ),
    /** As little as makes a secret that was seen worthless: the game's own way, or else a whole new game. */
    newDeal: (called: string) => (redeal ? play(redeal, {}, { called }) : rematch(called)),
  };
}
