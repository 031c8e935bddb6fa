import type { ComponentProps, ReactNode } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "./fields.tsx";
import { Button } from "./pieces.tsx";

interface NameDialogProps extends Pick<ComponentProps<"input">, "value" | "placeholder" | "list" | "required"> {
  readonly title: string;
  readonly label: string;
  /** The label of its button. */
  readonly action: string;
  /** Advice, or what is wrong with the name. */
  readonly children?: ReactNode;
  onChange(name: string): void;
  onSubmit(): void;
  onClose(): void;
}

/** Asks for the name of something new. */
export function NameDialog(props: NameDialogProps): ReactNode {
  const { title, label, action, children, onChange, onSubmit, onClose, ...input } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="st-stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <Field label={label}>
          <input autoFocus {...input} onChange={({ target }) => onChange(target.value)} />
        </Field>
        {children}
        <Button type="submit" tone="primary">
          {action}
        </Button>
      </form>
    </Dialog>
  );
}
