# The Gomocup protocol: plays the first empty point.
return_key=$(printf '\r')
play() {
  n=0
  while case $taken in *" $((n % size)),$((n / size)) "*) true ;; *) false ;; esac; do n=$((n + 1)); done
  taken="$taken$((n % size)),$((n / size)) "
  echo "$((n % size)),$((n / size))"
}
while read -r line; do
  set -- ${line%"$return_key"}
  case $1 in
    START) size=$2 taken=" "; echo OK ;;
    RESTART) taken=" "; echo OK ;;
    ABOUT) echo 'name="first"' ;;
    BOARD) taken=" " ;;
    [0-9]*) taken="$taken${1%,*} " ;;
    TURN) taken="$taken$2 "; play ;;
    BEGIN | DONE) play ;;
    END) exit ;;
  esac
done
