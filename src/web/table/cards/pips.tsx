import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { useKit } from "../kit.ts";
import type { Reading } from "../reading/readings.ts";

/** More would run off the card. Its description has the true number. */
const MOST_PIPS = 5;

/** Each stat as that many icons, or initials where it has no icon. */
export function Pips({ pips }: { readonly pips: readonly Reading[] }): ReactNode {
  const kit = useKit();
  return (
    <span className="pips">
      {pips.flatMap(({ stat, value, icon, color }) =>
        Array.from({ length: Math.min(value, MOST_PIPS) }, (_, index) => `${stat} ${index}`).map((key) => (
          <span key={key} style={{ "--stat": color }}>
            {icon === undefined ? kit.label("stat", stat).charAt(0) : <Icon name={icon} />}
          </span>
        )),
      )}
    </span>
  );
}
