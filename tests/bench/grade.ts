// Grades 200 submissions, beside a script that compiles and runs them directly on as many cores.
import { folderWith, HANPAN } from "../support/cli.ts";
import { SUBMISSIONS } from "../system/grade/magic_class.ts";
import { measure, report } from "./measure.ts";

const DIRECTLY = `f=$1; out=$(mktemp -d)
case $f in
  *.c) cc -O2 -o $out/a $f -lm; run=$out/a ;;
  *.cpp) c++ -O2 -o $out/a $f; run=$out/a ;;
  *.py) run="$PYTHON $f" ;;
  *.java) cp $f $out/Magic.java; javac -d $out $out/Magic.java; run="java -cp $out Magic" ;;
esac
for n in 3 5 7 15; do echo $n | $run; done; rm -r $out`;

// A launcher such as pyenv's would slow the yardstick, and hanpan goes round it.
const python = new Deno.Command("python3", { args: ["-c", "import sys; print(sys.executable)"] });
Deno.env.set("PYTHON", new TextDecoder().decode(python.outputSync().stdout).trim());

for (const [title, kinds] of [["in four languages", 4], ["all in C", 1]] as const) {
  using folder = folderWith({ "directly.sh": DIRECTLY });
  for (let student = 0; student < 200; student++) {
    const [upload, source] = SUBMISSIONS[student % kinds], ending = upload.split(".").at(-1);
    const own = `${ending === "py" ? "#" : "//"} ${student}\n`;
    folder.write(
      `class/s${student}_${10000 + student}.${ending}`,
      own + `${source}`.replace(/^package.*/, ""),
    );
  }
  const cores = navigator.hardwareConcurrency;
  const direct = measure(
    ["sh", "-c", `ls class/* | xargs -n 1 -P ${cores} sh directly.sh`],
    1,
    folder.cwd,
  );
  const grading = ["env", `HANPAN_CACHE=${folder.cwd}/cache`, ...HANPAN, "grade", "magic", "class"];
  const [first, again] = [1, 2].map(() => measure(grading, 1, folder.cwd));
  report(`200 submissions ${title}, directly, in seconds`, direct.seconds);
  report("  graded, to directly", first.seconds / direct.seconds, { most: 1.3 });
  report("  graded again, to directly", again.seconds / direct.seconds);
}
