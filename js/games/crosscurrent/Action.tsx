// The move that can be made on this screen now, and at the end who has won.
import type { ComponentChildren } from "preact";
import { Fit } from "../../kit/Fit";
import type { Prompt } from "../../kit/types";
import { Emblem } from "./cards";
import { type Picking, titled, useCrosscurrent } from "./view";

const ASKS: Record<string, string> = {
  nominate: "choose your Partner’s seat.",
  check: "choose a seat to check.",
  appoint: "choose the next Captain’s seat.",
  expel: "choose a seat to expel.",
};

export function Action({ picking }: { picking: Picking }) {
  const { view, snapshot, prompt, play, name, spot } = useCrosscurrent();
  const { phase, captain, nominee } = view.table;
  const offer = prompt(phase);
  if (snapshot.outcome) return <Winners />;
  if (view.hand.length) return <Hand offer={offer} />;
  if (phase === "vote" && picking.open.length) return <ShowOfHands picking={picking} />;
  if (!offer) return null;
  if (phase === "vote") {
    return (
      <YesOrNo offer={offer} labels={["Approve", "Reject"]} id="vote">
        Captain <b>{name(captain)}</b> with Partner <b>{name(nominee)}</b>?
      </YesOrNo>
    );
  }
  if (phase === "answer_table") return <Tabling offer={offer} />;
  const [target] = picking.picked;
  if (phase !== "preview" && !(phase in ASKS)) return null;
  return (
    <div class="cw-card cw-stack cw-cu-action" {...spot("action")}>
      {phase in ASKS && (
        <p>
          <b>{name(captain)}</b>, {ASKS[phase]}
        </p>
      )}
      {(target || phase === "preview") && (
        <button
          type="button"
          class="cw-primary"
          data-focus=""
          onClick={() => play(offer, target ? { target } : {})}
        >
          {target ? `Yes, ${phase} ${name(target)}` : "Preview the top three plans"}
        </button>
      )}
    </div>
  );
}

function Tabling({ offer }: { offer: Prompt }) {
  const { name } = useCrosscurrent();
  return (
    <YesOrNo offer={offer} labels={["Agree", "Refuse"]} id="tabling">
      <b>{name(offer.seat)}</b>, discard both plans? The deadlock would go up.
    </YesOrNo>
  );
}

interface YesOrNoProps {
  offer: Prompt;
  labels: [string, string];
  id: string;
  children: ComponentChildren;
}

function YesOrNo({ offer, labels, id, children }: YesOrNoProps) {
  const { play, spot } = useCrosscurrent();
  return (
    <div class="cw-card cw-stack cw-cu-action" {...spot(id)}>
      <p>{children}</p>
      <div class="cw-cu-choices">
        {offer.choices.map((choice) => {
          const yes = choice[offer.args[0]];
          return (
            <button
              type="button"
              class={yes ? "cw-good" : "cw-bad"}
              data-focus=""
              onClick={() => play(offer, choice)}
            >
              <span aria-hidden="true">{yes ? "✓" : "✕"}</span>
              {labels[yes ? 0 : 1]}
            </button>
          );
        })}
      </div>
    </div>
  );
}

function ShowOfHands({ picking: { open, picked } }: { picking: Picking }) {
  const { playAll, spot } = useCrosscurrent();
  const enter = () =>
    playAll(open.map((seat) => ({ seat, move: "vote", args: { approve: picked.includes(seat) } })));
  return (
    <div class="cw-card cw-stack cw-cu-action" {...spot("vote")}>
      <p>
        <b>Or a show of hands:</b> on the count of three, hands up to approve. Choose those seats.
      </p>
      <button type="button" class="cw-primary" onClick={enter}>
        Enter {picked.length} yes, {open.length - picked.length} no
      </button>
    </div>
  );
}

function Hand({ offer }: { offer?: Prompt }) {
  const { view, prompt, play, spot } = useCrosscurrent();
  const discarding = view.table.phase === "discard";
  const proposal = prompt("propose_table");
  return (
    <div class="cw-card cw-stack cw-cu-action" {...spot("hand")}>
      <p>
        {offer ? "Choose the plan to " : "The hand"}
        {offer && <b>{discarding ? "discard" : "pass"}</b>}
      </p>
      <div class="cw-cu-choices">
        {view.hand.map((plan, place) => {
          const open = offer?.choices.some((choice) => choice.plan === plan);
          return (
            <button
              type="button"
              key={`${view.hand.length} ${place}`}
              class={`cw-cu-plan cw-cu-${plan} cw-fits`}
              aria-disabled={!open}
              aria-label={`${open ? (discarding ? "Discard " : "Pass ") : ""}${titled(plan)} plan`}
              data-focus={open ? "" : undefined}
              onClick={() => offer && play(offer, { plan })}
              {...spot(`plan:${place + 1}`)}
            >
              <Emblem of={plan} />
              <Fit text={titled(plan)} />
            </button>
          );
        })}
      </div>
      {proposal && (
        <button type="button" onClick={() => play(proposal)} {...spot("tabling")}>
          Propose to table both
        </button>
      )}
    </div>
  );
}

function Winners() {
  const { outcome, secrets } = useCrosscurrent().snapshot;
  const role = secrets?.roles[outcome?.winners[0] ?? ""];
  if (!role) return null;
  const side = role === "alliance" ? role : "mole";
  return (
    <div class={`cw-card cw-cu-role cw-cu-${side} cw-arrives`}>
      <h3>
        <Emblem of={side} /> {side === "mole" ? "Moles win" : "Alliance wins"}
      </h3>
    </div>
  );
}
