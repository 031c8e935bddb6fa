import * as z from "zod/mini";

/** A hex colour or a colour's name. Nothing else can reach a style sheet. */
export const COLOR_PATTERN = /^(#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|[a-zA-Z]{3,20})$/;

export const color = z.string().check(z.regex(COLOR_PATTERN, 'expected a colour, such as "#c0392b" or teal'));
