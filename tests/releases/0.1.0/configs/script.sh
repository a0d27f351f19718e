# Between them, these configs use every key.
hanpan tournament --config omok.toml && test -d logs
cat omok.jsonl
hanpan tournament --config sprt.toml -j 1 --format json
hanpan tournament 31 perfect:blunder=0.9 perfect --config gate.toml -j 1 --format csv
cd .. && hanpan tournament --config configs/words.toml -j 1
hanpan tournament --config pool.toml -j 1 -o -
hanpan tournament --config category.toml -j 1 -o -
