# How 0.1.0 made the run files in this folder. It is not run by the tests.
hanpan tournament 31 ../bots/counter.ts:slip=0.3 'sh=exec:sh ../bots/line.sh' short=script:moves=1/2/3 ../bots/broken.js --skip-broken --games 4 --seed 1 -o league.jsonl
hanpan tournament omok ../bots/looker.js 'first=exec:sh ../bots/gomocup.sh' --rule renju --size 9 --openings openings.txt --nodes 50 --fresh --games 4 --seed 2 -o omok.jsonl
hanpan tournament bingo ../bots/caller.js greedy --category animals --games 4 --seed 3 -o bingo.jsonl
hanpan tournament 31 new=perfect old=perfect:blunder=0.5 --gate stronger --seed 4 -o gate.jsonl
hanpan tournament 31 new=random old=../bots/thrower.js --trust --gate stronger --seed 5 -o gate-faults.jsonl
hanpan tournament omok greedy random --games 8 --seed 6 --shard 1/2 -o shard-1.jsonl
hanpan tournament omok greedy random --games 8 --seed 6 --shard 2/2 -o shard-2.jsonl
hanpan simulate 31 perfect random random --games 3 --seed 7 --format jsonl -o three-seats.jsonl
head -c -500 league.jsonl > league-torn.jsonl
