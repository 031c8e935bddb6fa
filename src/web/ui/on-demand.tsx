import { type ComponentType, lazy, type ReactNode, Suspense } from "react";
import { messageOf } from "../message-of.ts";
import { useWords } from "../settings/settings.tsx";
import { LoadError } from "./load-error.tsx";
import { Waiting } from "./waiting.tsx";

/** A screen whose code is fetched when it is first shown, since most matches never show it. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => ReactNode {
  const Screen = lazy<ComponentType<Props>>(() =>
    load().then(
      (screen) => ({ default: screen }),
      (error: unknown) => ({ default: (): ReactNode => <LoadError message={messageOf(error)} /> }),
    ),
  );
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once for each screen, at the top of a module
  return function OnDemand(props: Props): ReactNode {
    return (
      <Suspense fallback={<Waiting message={useWords().loading} />}>
        <Screen {...props} />
      </Suspense>
    );
  };
}
