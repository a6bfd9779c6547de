// The question before anything that cannot be taken back.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { steerFocus } from "./gesture";

export interface Question {
  text: string;
  /** What is about to be done, as its button named it. */
  action: string;
  /** It has been done, and there is only something to tell. */
  done?: boolean;
  answer(yes: boolean): void;
}

/** Asks, and resolves to whether to go ahead. */
export type Confirm = (text: string, action: string, done?: boolean) => Promise<boolean>;

export const ConfirmContext = createContext<Confirm>(null as never);
export const useConfirm = () => useContext(ConfirmContext);

export function Dialog({ text, action, done, answer }: Question) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => steerFocus(() => dialog.current?.showModal()), [answer]);
  const close = (yes: boolean) => {
    steerFocus(() => dialog.current?.close());
    answer(yes);
  };
  return (
    <dialog ref={dialog} class="cw-card cw-confirm" aria-label={action} onCancel={() => close(false)}>
      <p class="cw-caption">{done ? action : `${action}?`}</p>
      <p>{text}</p>
      <div class="cw-row">
        {!done && (
          <button type="button" onClick={() => close(false)}>
            Cancel
          </button>
        )}
        <button type="button" class="cw-primary" onClick={() => close(true)}>
          {done ? "OK" : `Yes, ${action[0].toLowerCase()}${action.slice(1)}`}
        </button>
      </div>
    </dialog>
  );
}
