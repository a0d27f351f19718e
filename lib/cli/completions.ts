import completer from "@bomb.sh/tab";
import type { Command } from "@commander-js/extra-typings";
import { Argument } from "@commander-js/extra-typings";
import { examples } from "./flags.ts";

export function define(command: Command): void {
  command
    .description("Print a script that makes your shell complete hanpan's commands, flags and bots.")
    .addArgument(new Argument("<shell>").choices(["bash", "zsh", "fish", "powershell"]))
    .addHelpText(
      "after",
      examples(
        "completions bash > ~/.local/share/bash-completion/completions/hanpan",
        "completions zsh > ~/.zfunc/_hanpan",
        "completions fish > ~/.config/fish/completions/hanpan.fish",
      ),
    )
    .action((shell) => completer.setup("hanpan", "hanpan", shell));
}
