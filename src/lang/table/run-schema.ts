// The parts of a `table:` section that draw a run: maps, screens and wares.
import * as z from "zod/mini";
import { described } from "../read/fields.ts";

const names = z.array(z.string());

export const runZoneFields = {
  row: described(z.string(), "For a map: the stat that holds a room's row, from 1 at the bottom."),
  column: described(z.string(), "For a map: the stat that holds a room's column, from 1 at the left."),
  exits: described(names, "For a map: the stats that point at the rooms that a room leads to."),
  visited: described(z.string(), "For a map: the stat that marks the rooms on the way taken."),
  goal: described(z.string(), "For a map: the zone whose first entity is pictured on a lone room at the top."),
  items: described(names, "For wares: the kinds that are drawn as a medallion beside their text, not as cards."),
};

export const screensSchema = z.strictObject({
  scopes: described(names, "While one is open, its screen takes the board's place. Of several, the last listed."),
  except: described(names, "While one of these scopes is open, the board is shown all the same."),
});
