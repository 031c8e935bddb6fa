// The widgets of a game that is a run of fights and other rooms. They are loaded together.
import type { Widgets } from "../widget-context.ts";
import { Belt } from "./belt.tsx";
import { ChapterLook } from "./chapter.tsx";
import { Choices } from "./choices.tsx";
import { MapButton } from "./map.tsx";
import { Outcome } from "./outcome.tsx";
import { RunBar } from "./run-bar.tsx";
import { Screens } from "./screens.tsx";
import { Trinkets } from "./trinkets.tsx";
import { Upgrading } from "./upgrading.tsx";
import { Wares } from "./wares.tsx";
import "./styles/bar.css";
import "./styles/items.css";
import "./styles/map.css";
import "./styles/legend.css";
import "./styles/answers.css";
import "./styles/screens.css";
import "./styles/screens-phone.css";

export const RUN_WIDGETS: Widgets = {
  belt: Belt,
  choices: Choices,
  map: MapButton,
  outcome: Outcome,
  trinkets: Trinkets,
  wares: Wares,
  ChapterLook,
  Upgrading,
  RunBar,
  Screens,
};
