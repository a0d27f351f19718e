hanpan magic 6 --format csv
hanpan magic 5 --kind pandiagonal --seed 7 --format json
hanpan magic 4 --blanks 6 --seed 1 --limit 10 --format tsv
printf '6 1 8\n3 7 5\n0 4 2\n' | hanpan magic verify - --require normal --format json
hanpan magic complete puzzle.csv --count --unique --format json
hanpan magic list 3 --format jsonl
deno run -A --no-check -c "$HANPAN/deno.json" script.ts
