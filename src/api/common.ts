// What `cardwright` and `cardwright/browser` both export.
export type { MatchOptions } from "../engine/api.types.ts";
export { ActionError, OptionError, SaveError } from "../engine/index.ts";
export type {
  Action,
  Argument,
  Choice,
  EntityRef,
  EntityView,
  Fault,
  Forecast,
  GameEvent,
  Option,
  Outcome,
  Reason,
  Refusal,
  StatChange,
  View,
  ZoneRef,
  ZoneView,
} from "../engine/view.types.ts";
export { GameError, type Problem } from "../lang/problems.ts";
export { resume } from "./public.ts";
export type { Game, GameText, Match } from "./public.types.ts";
