import { useEffect } from "preact/hooks";
import { useKept } from "../../kit/table";
import { useCrosscurrent } from "./view";

/** The voice host reads the screen guide aloud. The whole room hears it, so it gets public text only. */
export function Voice() {
  const { snapshot, link } = useCrosscurrent();
  const { caption, clock, log, step, live, viewer, everything } = snapshot;
  const [on, turn] = useKept("voice", false);
  const say = (text: string) => {
    const speech = new SpeechSynthesisUtterance(text);
    speech.lang = "en";
    speechSynthesis.speak(speech);
  };

  useEffect(() => {
    const last = (link.kept.get("said") ?? { step }) as { step: number; caption?: string };
    link.kept.set("said", { step, caption: on ? caption : "" });
    if (!on || !live || caption === last.caption) return;
    // A caption is always public. The log is not, while anyone's secrets are on the screen.
    const news = viewer || everything || step === last.step ? [] : log.filter((line) => line.step === step);
    speechSynthesis.cancel();
    say([...news.map(({ text }) => text), caption].join(" "));
  }, [on, caption, step]);

  useEffect(() => {
    if (!on || !clock?.running || !clock.left) return;
    const reminder = setTimeout(() => say("Time to decide."), 1000 * clock.left);
    return () => clearTimeout(reminder);
  }, [on, clock]);

  const toggle = () => {
    if (on) speechSynthesis.cancel();
    turn(!on);
  };

  if (!window.speechSynthesis) return null;
  return (
    <button type="button" aria-pressed={on} title="Read the screen guide aloud" onClick={toggle}>
      Voice
    </button>
  );
}
