hanpan simulate 31 random perfect:blunder=0.1 --target 21 --max-step 4 --last-wins -n 500 --seed 7 -j 1 --format json
hanpan simulate omok greedy random --rule korean --size 9 --max-moves 30 --games 2 --seed word -j 1 --format csv
hanpan -C ../bots simulate bingo 'exec:sh line.sh' random greedy --size 2 --lines 2 --pool 1-9 --seed 8 --format jsonl
hanpan simulate 31 script:moves=3/9 random --seed 9 --fail-on-fault --format jsonl -o fault.jsonl
hanpan tournament omok greedy random --rule caro --games 2 --seed 10 -j 1 -o fault.jsonl
hanpan tournament omok greedy random --rule caro --games 2 --seed 10 -j 1 -o fault.jsonl --force --format markdown > /dev/null && cat fault.jsonl
hanpan report results.csv --encoding cp949 --format json
hanpan report fault.jsonl --gate stronger --format html -o page.html
hanpan report fault.jsonl --min-score 0.5 --format junit | grep -c '<testcase '
hanpan check 31 perfect random --puzzles puzzles.jsonl --skip repeats --seed 1 --format json
echo f8a1g8c1h5e1h6g1 | hanpan replay - --rule renju --size 9 --format jsonl
echo h8i9j10 | hanpan replay - --format sgf | hanpan replay - --format psq | hanpan replay - --max-moves 3 --format jsonl
echo h8h8 | hanpan replay - --format jsonl
printf 'START 9\nINFO rule 1\nBOARD\n0,0,1\n0,8,2\n1,0,1\n1,8,2\n2,0,1\n2,8,2\n3,0,1\n5,5,2\nDONE\n' | hanpan engine greedy --seed 1 --nodes 10 | tr -d '\r'
hanpan bots 31 --format json
hanpan completions bash | grep -q complete
hanpan bench 31 random --seconds 0.01 --format json | grep -c -m 1 '"figures"'
