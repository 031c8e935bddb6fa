import type { ReactNode } from "react";

export function menuButton(label: string, onClick: () => void): ReactNode {
  return (
    <button key={label} type="button" className="button" onClick={onClick}>
      {label}
    </button>
  );
}
