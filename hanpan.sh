#!/bin/sh
# The command that npm installs. It becomes Deno rather than starting it from Node, so signals and
# exit codes need no passing on, and even kill -9 leaves nothing running.
set -eu

root=$(readlink -f "$0")
root=${root%/*}

# npm keeps Deno's binary inside this package, or beside it. Failing that, the one on the PATH does.
for deno in "$root"/node_modules/@deno/*/deno "$root"/../@deno/*/deno "$(command -v deno || true)"; do
  if [ -x "$deno" ]; then
    export DENO_NO_UPDATE_CHECK=1
    exec "$deno" run --quiet --allow-all --frozen --config "$root/deno.json" "$root/main.ts" "$@"
  fi
done

echo "hanpan failed: Deno was not found. Install hanpan again without --omit=optional." >&2
exit 4
