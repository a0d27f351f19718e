import type { BuiltInBot } from "../built_in.ts";

export const BINGO_BOTS: readonly BuiltInBot[] = [];
