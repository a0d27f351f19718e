# Each is reported,
hanpan report league.jsonl --format json
hanpan report league-torn.jsonl --format csv
hanpan report omok.jsonl --format pgn | grep -E '^.(White|Black|Result) '
hanpan report bingo.jsonl --min-score 90% --format json
hanpan report gate.jsonl --sprt -20,20 --alpha 0.1 --beta 0.2 --format json
hanpan report shard-2.jsonl shard-1.jsonl --gate no-worse --format json
hanpan report - --format json < three-seats.jsonl
# replayed,
hanpan replay league.jsonl --format jsonl
hanpan replay omok.jsonl --format jsonl
hanpan replay bingo.jsonl --index 1 --format jsonl
# and resumed to the bytes of the run that was never stopped.
hanpan tournament 31 ../bots/counter.ts:slip=0.3 'sh=exec:sh ../bots/line.sh' short=script:moves=1/2/3 ../bots/broken.js --skip-broken -j 1 -o league-torn.jsonl --resume > /dev/null && cmp league-torn.jsonl league.jsonl
head -n 3 omok.jsonl > cut.jsonl && hanpan tournament omok ../bots/looker.js 'first=exec:sh ../bots/gomocup.sh' --rule renju --size 9 --openings openings.txt --nodes 50 --fresh -j 1 -o cut.jsonl --resume > /dev/null && cmp cut.jsonl omok.jsonl
head -n 2 bingo.jsonl > cut.jsonl && hanpan tournament bingo ../bots/caller.js greedy --category animals -j 1 -o cut.jsonl --resume > /dev/null && cmp cut.jsonl bingo.jsonl
head -n 40 gate.jsonl > cut.jsonl && hanpan tournament 31 new=perfect old=perfect:blunder=0.5 --gate stronger -j 1 -o cut.jsonl --resume --format json && cmp cut.jsonl gate.jsonl
hanpan tournament omok greedy random --games 12 --seed 6 --shard 2/2 -j 1 -o shard-2.jsonl --resume > /dev/null && cat shard-2.jsonl
hanpan tournament 31 new=perfect old=random --gate stronger -o gate.jsonl --resume
