import assert from "node:assert/strict";
import { folderWith, HANPAN, runProgram } from "../support/cli.ts";

Deno.test("omok's cursor plays in a real terminal, which every way out restores", async () => {
  using folder = folderWith();
  const tmux = async (...words) =>
    (await runProgram(["tmux", "-S", `${folder.cwd}/socket`, ...words], folder)).out;
  async function until(pattern: RegExp) {
    for (let tries = 0; !pattern.test(await tmux("capture-pane", "-p")); tries++) {
      if (tries === 600) assert.fail(`no ${pattern} in\n${await tmux("capture-pane", "-p")}`);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
  const command = `${HANPAN.map((word) => `'${word}'`).join(" ")} play omok script:moves=a1/b1`;
  folder.write("play.sh", `echo $$ > pid; exec ${command}`);
  const endings = {
    "0": () => tmux("send-keys", "quit", "Enter"),
    "2": () => tmux("send-keys", "C-d"),
    "130": () => tmux("send-keys", "C-c"),
    "143": () => Deno.kill(Number(folder.read("pid")), "SIGTERM"),
  };
  await tmux("new-session", "-d", "-x", "80", "-y", "24", "sh");
  try {
    for (const [code, end] of Object.entries(endings)) {
      const line = 'a=$(stty -g); sh play.sh; echo "exit $? $([ $a = $(stty -g) ] && echo same)"';
      await tmux("send-keys", line, "Enter");
      await until(/Point \(such as h8\)\?/);
      await tmux("send-keys", "Up", "d", "Enter");
      await until(/You \(black X\): i7\n.*: a1\n[^]*Point/);
      await end();
      await until(new RegExp(`exit ${code} same`));
    }
  } finally {
    await tmux("kill-server");
  }
});
