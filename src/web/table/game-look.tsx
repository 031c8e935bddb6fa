import { type ReactNode, useLayoutEffect, useMemo } from "react";
import type { Rules } from "../../lang/rules/rules.ts";
import type { Icons } from "../../site/site.types.ts";
import { type Company, withCompany } from "../match/company.ts";
import { useSettings } from "../settings/settings.tsx";
import { Backdrop } from "../ui/backdrop.tsx";
import { IconsContext } from "../ui/icon.tsx";
import { coverOf, themeVariables } from "../ui/theme.ts";
import { useFonts } from "../ui/use-fonts.ts";
import { createKit, KitContext } from "./kit.ts";
import { WithWidgets } from "./widget-loader.tsx";

interface GameLookProps {
  readonly siteId: string;
  readonly rules: Rules;
  readonly icons: Icons;
  /** The title screen is shown, which may have a picture of its own. */
  readonly atTitle?: boolean;
  readonly company?: Company | undefined;
  readonly children: ReactNode;
}

/** Gives the page a game's title, theme, icons and words. */
export function GameLook({ siteId, rules, icons, atTitle = false, company, children }: GameLookProps): ReactNode {
  const { language } = useSettings();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the company counts by its contents
  const kit = useMemo(
    () => withCompany(createKit(siteId, rules, language), company),
    [siteId, rules, language, JSON.stringify(company)],
  );
  const { theme } = kit.layout;
  useFonts(siteId, theme);

  useLayoutEffect(() => {
    document.title = kit.name;
    // On the root, because dialogs are drawn outside this component's own elements.
    for (const [variable, color] of Object.entries(themeVariables(kit.layout.theme))) {
      document.documentElement.style.setProperty(variable, color ?? null);
    }
  }, [kit]);

  return (
    <KitContext value={kit}>
      <IconsContext value={icons}>
        <Backdrop siteId={siteId} theme={atTitle ? coverOf(theme) : theme} />
        <WithWidgets>{children}</WithWidgets>
      </IconsContext>
    </KitContext>
  );
}
