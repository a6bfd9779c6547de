// The QR code and the address, and whether a phone can reach them.
import { useEffect, useState } from "preact/hooks";
import type { Part } from "./types";

/** Jupyter's address as this browser knows it. Never `location.href`, which may hold the token. */
function jupyterBase(): string {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const base = config.baseUrl && new URL(config.baseUrl, location.origin);
  return base ? base.origin + base.pathname.replace(/\/?$/, "/") : "";
}

/** Try the relay as a phone would, with no cookie, and tell Python. Undefined until that is known. */
export function useRelay({ room, act }: Part): boolean | undefined {
  const [found, setFound] = useState<boolean>();
  useEffect(() => {
    const base = jupyterBase();
    (async () => {
      const probe = base && fetch(`${base}crosswidgets/${room.code}`, { credentials: "omit" });
      const works = !!(probe && (await probe.catch(() => null))?.headers.has("X-Crosswidgets"));
      await act("room_relay", { base: works ? base : "" });
      setFound(works);
    })();
  }, [room.code]);
  return found;
}

export function Join({ room, act, relay }: Part & { relay?: boolean }) {
  if (relay === undefined) return null;
  const { size, path } = room.qr;
  const base = jupyterBase();
  const laptop = !base || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(base).hostname);
  const reachable = room.lan || (relay && !laptop);
  return (
    <div class="cw-stack cw-join">
      {reachable && (
        <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the address">
          <path d={path} />
        </svg>
      )}
      {!reachable && (
        <div class="cw-notice cw-warn" role="status">
          <span>
            {laptop
              ? "So far only this computer can open the room. If you let phones in, anyone on your network who has the address can join."
              : "Phones cannot get through: this Jupyter server lacks the crosswidgets extension, or asks them to log in. Install crosswidgets where the server runs, and restart the server."}
          </span>
          <button type="button" class="cw-primary" onClick={() => act("room_lan", { address: true })}>
            Let phones on this network join
          </button>
        </div>
      )}
      {(reachable || laptop) && (
        <a href={room.url} target="_blank" rel="noreferrer">
          {room.url
            .replace("http://", "")
            .match(/[^/]+\/*/g)
            ?.map((part) => (
              <span>{part}</span>
            ))}
        </a>
      )}
      {reachable && !room.players.length && !room.requests.length && (
        <details>
          <summary>No phone has got through yet. Help</summary>
          {room.lan
            ? "Phones must be on this computer’s Wi-Fi, and its firewall must let Python in. Many school networks keep devices apart: use a hotspot, or Binder."
            : "Phones must be able to reach this server. If it is inside the school, they need the school’s Wi-Fi."}
        </details>
      )}
      {room.lan && (
        <div class="cw-row">
          {room.addresses.map(
            (address) =>
              address !== room.lan && (
                <button type="button" class="cw-quiet" onClick={() => act("room_lan", { address })}>
                  Try {address}
                </button>
              ),
          )}
          <button type="button" class="cw-quiet" onClick={() => act("room_lan", { address: false })}>
            Leave the network
          </button>
        </div>
      )}
    </div>
  );
}
