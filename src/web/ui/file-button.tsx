import { type ReactNode, useRef } from "react";

export const JSON_FILES = ".json,application/json";

interface FileButtonProps {
  readonly className?: string;
  readonly accept?: string;
  readonly children: ReactNode;
  onPick(file: File): void;
}

/** A button that asks for one file. */
export function FileButton({ className = "button", accept, children, onPick }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or the same file could not be picked twice.
          target.value = "";
          if (file !== undefined) onPick(file);
        }}
      />
    </>
  );
}
