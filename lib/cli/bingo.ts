import type { Command } from "@commander-js/extra-typings";

export function define(command: Command): void {
  command.action(() => command.help({ error: true }));
}
