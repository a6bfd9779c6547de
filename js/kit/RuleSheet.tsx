import type { Sheet } from "./types";

export function RuleSheet({ sheet }: { sheet: Sheet }) {
  return (
    <div class="cw-sheet">
      {sheet.changes.length > 0 && (
        <p>
          <b>At this table:</b> {sheet.changes.join("; ")}.
        </p>
      )}
      <ol>
        {sheet.rules.map(({ text, ruling, house }) => (
          <li>
            {text}{" "}
            {(house || ruling) && (
              <small class={house ? "cw-tag cw-warn" : "cw-tag"}>{house ? "house rule" : "our ruling"}</small>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
