// The emblems, and plans in small. Each side has a shape and a name as well as a colour.
import { titled } from "./view";

const EMBLEMS: Record<string, string> = {
  alliance:
    "M12 7v14M12 7a2 2 0 1 1 .1 0M8 11h8M4 14c0 4 4 7 8 7s8-3 8-7M2.5 16 4 13.5 6.5 15M21.5 16 20 13.5 17.5 15",
  mole: "M12 12a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.7 7.7 0 0 1-15.4 0c0-4 2.4-7.5 6.4-9",
  mastermind: "M5 19h14M5 16 3 6l5.5 4L12 4l3.5 6L21 6l-2 10z",
  check: "M10 4a6 6 0 1 0 .1 0m4.4 10.5L21 21",
  preview: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2a2 2 0 1 0 .1 0",
  appoint: "M6 21V4h13l-3 4.5 3 4.5H6",
  expel: "M11 4H4v16h7m-1-8h11m-4-4 4 4-4 4",
  player: "M12 4a4 4 0 1 0 .1 0M4 21c0-8 16-8 16 0z",
  win: "m12 3 2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z",
};

export function Emblem({ of }: { of: string }) {
  return (
    <svg class="cw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={EMBLEMS[of]} />
    </svg>
  );
}

export function Plans({ plans }: { plans: string[] }) {
  return (
    <span class="cw-cu-plans" role="img" aria-label={plans.map(titled).join(", ") || "none"}>
      {plans.map((plan) => (
        <span class={`cw-cu-${plan}`} title={titled(plan)}>
          <Emblem of={plan} />
        </span>
      ))}
    </span>
  );
}
