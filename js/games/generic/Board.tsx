// The board of a game written in class.
import { PromptForm } from "../../kit/PromptForm";
import { useTable } from "../../kit/table";
import { CHANCE, HOST } from "../../kit/types";

export function Board() {
  const { snapshot } = useTable();
  const prompts = snapshot.prompts.filter(({ seat }) => seat !== HOST && seat !== CHANCE);
  return (
    <div class="cw-stack">
      {prompts.map((prompt) => (
        <PromptForm key={prompt.seat + prompt.move} prompt={prompt} />
      ))}
    </div>
  );
}
