// Each of these waits out a limit of some seconds with a core busy, so they run side by side, here.
import { countingFile } from "../games/module/support.ts";
import { assertRefused, folderWith } from "../support/cli.ts";

Deno.test("a game that never returns is the game's error, wherever it is called", async () => {
  using folder = folderWith({
    "import.ts": countingFile("", "while (true);"),
    // No random game is likely to get this far by ones, so the trial before the run misses it.
    "late.ts": countingFile(
      "play(p, m) { while (p.ones === 11); return { ...base.play(p, m), ones: (p.ones ?? 0) + 2 - m }; }",
    ),
    "early.ts": countingFile("legal({ count }) { while (count > 3); return [1, 2]; }"),
    "ones/bot.ts": "export default () => ({ move: () => 1 });",
    "deep/bot.ts":
      "export default () => ({ move(view) { for (const fork = view.fork();;) fork.play(1); } });",
  });
  const stuck =
    /late.ts, line 2: the game's play did not return within 5 seconds\n.*seed 7, game 0; moves:( 1){12}\n/;
  await Promise.all([
    ["simulate import.ts", /import.ts: the game did not finish loading/],
    ["simulate early.ts --seed 7", /line 2: the game's legal did not return.*\n.*seed 7/],
    ["simulate late.ts ones/bot.ts ones/bot.ts --seed 7", stuck],
    ["simulate late.ts deep/bot.ts random --seed 7 --move-time 1000", stuck],
    ["simulate late.ts deep/bot.ts random --seed 7 --move-time 1000 --trust", stuck],
  ].map(([command, message]) => assertRefused(command, message, folder)));
});
