hanpan bingo deal --category animals --cards 2 --seed 7 --folder class > /dev/null && cat class/cards.csv
hanpan bingo score class/cards.csv class/calls.csv --lines 2 --no-diagonals --free-centre --layout rows --format json
hanpan bingo score class/cards.csv class/calls.csv --pattern corners --play-on --mode word --format csv
hanpan bingo deal --balls 90 --cards 1 --seed 8 --format csv
hanpan bingo odds --size 2 --pool 1-9 --lines 1 --cards 3 --games 50 --seed 9 --format json
deno run -A --no-check -c "$HANPAN/deno.json" script.ts
