// Every table at once, or one at a time at a size that the back row can read.
import { useEffect, useState } from "preact/hooks";
import { Switch } from "../kit/Switch";
import { type Props, Tables } from "./Tables";

const SECONDS_A_TABLE = 10;

export function SecondScreen({ tables, ...rest }: Props) {
  const [number, enlarge] = useState<number>();
  const [round, setRound] = useState(false);
  const place = tables.findIndex((table) => table.number === number);
  const next = place < 0 ? undefined : tables[(place + 1) % tables.length].number;
  useEffect(() => {
    if (!round || next === undefined) return;
    const timer = setTimeout(() => enlarge(next), 1000 * SECONDS_A_TABLE);
    return () => clearTimeout(timer);
  }, [round, next]);
  if (place < 0) return <Tables {...rest} tables={tables} enlarge={tables[1] && enlarge} />;
  return (
    <>
      <Tables {...rest} tables={[tables[place]]} />
      <div class="cw-row">
        <button type="button" onClick={() => enlarge(undefined)}>
          All tables
        </button>
        <button type="button" data-again="" data-focus="" onClick={() => enlarge(next)}>
          Next table
        </button>
        <Switch text="Go round" on={round} set={setRound} />
      </div>
    </>
  );
}
