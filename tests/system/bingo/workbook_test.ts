import assert from "node:assert/strict";
import { folderWith, HANPAN, output, runProgram } from "../../support/cli.ts";

Deno.test("LibreOffice opens our workbooks, runs no name as a formula, and its copy scores the same", async () => {
  using folder = folderWith({ "class.csv": "학번,이름\n007,=1+1\n20302,민수\n" });
  await output("bingo deal --players class.csv --lines 2 --seed 1 -o deal.xlsx", folder);
  const tournament = "tournament 31 random perfect -n 4 --seed 1 --format".split(" ");
  await runProgram(
    ["sh", "-c", '"$@" > league.xlsx', "sh", ...HANPAN, ...tournament, "xlsx"],
    folder,
  );
  const convert = (to: string) =>
    runProgram([
      "soffice",
      `-env:UserInstallation=file://${folder.cwd}/profile`,
      ...["--headless", "--convert-to", to, "--outdir", "out", "deal.xlsx", "league.xlsx"],
    ], folder);
  await convert("csv:Text - txt - csv (StarCalc):44,34,76");
  assert.match(folder.read("out/deal.csv"), /^player,c1,c2,c3,student_id\n=1\+1,\d+,\d+,\d+,007\n/);
  assert.match(folder.read("out/league.csv"), /^name,elo,.*\nperfect,\d+,.*,100.0%,1/);
  await convert("xlsx");
  assert.equal(
    await output("bingo score out/deal.xlsx", folder),
    await output("bingo score deal.xlsx", folder),
  );
});
