// A playtest's steps, events and causes in words.
import type { Role } from "../../../engine/inspection/inspection.types.ts";
import type { Argument, GameEvent, ZoneRef } from "../../../engine/view.types.ts";
import type { Entry, Obstacle } from "../../../lab/playtest/playtest.types.ts";
import type { Kit } from "../../table/kit.ts";
import type { PlaytestWords } from "./words.ts";

export function nameOf(kit: Kit, words: PlaytestWords, argument: Argument): string {
  if (argument === null) return "–";
  if (typeof argument === "number") return kit.number(argument);
  if ("seat" in argument && argument.seat !== undefined) return kit.words.seat(argument.seat + 1);
  if (argument.definition === "table") return words.shared;
  return argument.definition === undefined ? "?" : kit.label("definition", argument.definition);
}

export function describeStep(kit: Kit, words: PlaytestWords, { step, move }: Entry): string {
  if (move === undefined) return step === undefined ? words.setUp : `${words.edit}: ${step.text}`;
  const { action, site } = move;
  switch (action.type) {
    case "do":
      return [kit.label("action", action.action), ...action.picks.map((pick) => nameOf(kit, words, pick))].join(" → ");
    case "pick":
      return nameOf(kit, words, action.pick);
    case "spell":
      return action.word.toUpperCase();
    case "branch":
      return kit.wording.branch(site, action.index);
    case "done":
      return kit.wording.skip(site) ?? words.done;
  }
}

/** Whether the table's own log has a line for it. */
export function isNews({ rules }: Kit, event: GameEvent): boolean {
  if (event.type === "verb") return rules.verbs.some(({ id, look }) => id === event.verb && look.show !== "silent");
  return ["spell", "scope", "loop", "end"].includes(event.type);
}

export function describeEvent(kit: Kit, words: PlaytestWords, event: GameEvent, seat: number): string {
  const zone = (ref: ZoneRef): string => kit.label("zone", ref.zone);
  switch (event.type) {
    case "stat":
      return `${nameOf(kit, words, event.entity)}: ${kit.wording.name("stat", event.stat)} ${kit.number(event.from)} → ${kit.number(event.to)}`;
    case "move":
      return `${nameOf(kit, words, event.entity)}: ${zone(event.from)} → ${zone(event.to)}`;
    case "create":
      return words.created(nameOf(kit, words, event.entity), zone(event.to));
    case "remove":
      return words.removed(nameOf(kit, words, event.entity));
    case "shuffle":
      return words.shuffled(zone(event.zone));
    default:
      return kit.wording.event(event, seat) ?? (event.type === "verb" ? event.verb : event.type);
  }
}

export function describeRole(kit: Kit, words: PlaytestWords, role: Role, seat: number): string {
  const named = (definition: string): string => kit.label("definition", definition);
  switch (role.type) {
    case "verb":
      return describeEvent(kit, words, role.event, seat);
    case "action":
      return words.action(`“${kit.label("action", role.action)}”${role.subject ? `: ${named(role.subject)}` : ""}`);
    case "effect":
    case "cost":
      return words[role.type](named(role.definition));
    case "full":
    case "empty":
      return words[role.type](kit.label("zone", role.zone));
    case "before":
    case "instead":
    case "after": {
      const bearer = role.definition === undefined ? words.theGame : named(role.definition);
      return words[role.type](role.keyword ? `${kit.label("stat", role.keyword)} (${bearer})` : bearer);
    }
    default:
      return words.roles[role.type];
  }
}

export function describeObstacle(kit: Kit, words: PlaytestWords, obstacle: Obstacle): string {
  if (obstacle.type === "crowded")
    return words.crowded(kit.number(obstacle.most), obstacle.at ? `${obstacle.at.file}:${obstacle.at.line}` : "?");
  if (obstacle.type === "mistake") return obstacle.message.replace(/[^.?]$/, "$&.");
  return obstacle.type === "otherSeat"
    ? words.otherSeat(kit.words.seat(obstacle.seat + 1))
    : words.obstacles[obstacle.type];
}
