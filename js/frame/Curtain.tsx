import { useLayoutEffect, useRef } from "preact/hooks";
import { steerFocus } from "../kit/gesture";
import { useTable } from "../kit/table";
import { hasFocus } from "../kit/tree";

/** Stands between the room and a seat's secrets. Python sends none until it is lifted. */
export function Curtain({ seat }: { seat: string }) {
  const { name, send, showSeat } = useTable();
  const lift = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (hasFocus(lift.current?.closest(".cw-board"))) steerFocus(() => lift.current?.focus());
  }, [seat]);
  return (
    <div class="cw-curtain cw-felt">
      <h3>Pass the device to {name(seat)}.</h3>
      <p>Freeze the projector first.</p>
      <div class="cw-row">
        <button
          type="button"
          ref={lift}
          class="cw-waiting"
          data-focus=""
          data-lift=""
          onClick={() => send("lift", { seat })}
        >
          I am {name(seat)}: show me
        </button>
        <button type="button" onClick={() => showSeat(null)}>
          Cancel
        </button>
      </div>
    </div>
  );
}
