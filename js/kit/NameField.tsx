import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  name: string;
  rename(name: string): Promise<unknown>;
}

/** A name to edit in place. Once Python has answered, it shows the name that holds. */
export function NameField({ label, name, rename }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const reset = () => {
    if (field.current) field.current.value = field.current.defaultValue;
  };
  useLayoutEffect(reset, [name]);
  return (
    <input
      ref={field}
      aria-label={label}
      defaultValue={name}
      maxLength={40}
      onChange={(event) => rename(event.currentTarget.value).then(reset)}
    />
  );
}
