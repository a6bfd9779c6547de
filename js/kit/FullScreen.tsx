import { IconButton } from "./pieces";

/** Enters or leaves full screen, for the board that holds it. An iPhone and some frames have none. */
export function FullScreen() {
  const toggle = (event: Event) => {
    if (document.fullscreenElement) document.exitFullscreen();
    else (event.currentTarget as Element).closest(".cw-board")?.requestFullscreen();
  };
  return document.fullscreenEnabled ? <IconButton icon="full" label="Full screen" onClick={toggle} /> : null;
}
