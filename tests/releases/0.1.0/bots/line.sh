# The line protocol: plays a legal move that its seed picks.
while read -r name values; do
  case $name in
    hanpan) echo ready ;;
    seed) seed=$values ;;
    legal) set -- $values; shift $((seed % $#)); move=$1 ;;
    go) echo "$move" ;;
  esac
done
