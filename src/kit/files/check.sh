#!/bin/sh
# See README.md.
kit=$(CDPATH= cd -- "$(dirname -- "$0")" && pwd)
results=${RESULTS:-$kit/results}
seconds=${TIME_LIMIT:-10}
bytes=1000000
refuse() { printf '%s\n' "$1" >&2; exit 2; }
compile() { ${CXX:-c++} $CXXFLAGS -I "$kit" -Dmain=your_main "$@"; }

mkdir -p -- "$results" && results=$(CDPATH= cd -- "$results" && pwd) || exit 2
: >"$results/headers"
for file do
  shift
  [ -e "$file" ] || refuse "There is no file $file"
  case $file in /*) ;; *) file=./$file ;; esac
  case $file in
    *.h | *.hh | *.hpp) { cat "$file" && echo; } >>"$results/headers" ;;
    *.c | *.cc | *.cpp | *.cxx | *.C) ;;
    *) continue ;;
  esac
  set -- "$@" "$file"
done
[ $# -gt 0 ] || refuse 'Usage: sh check.sh YOUR_HEADERS_AND_SOURCES...'

# The drivers include each header that no other includes. If no header has the main class, they include your sources.
classes=sources
grep -Eq '(class|struct)[[:space:]]+(Army|Contestant)[[:space:]]*($|[{:/]|final)' "$results/headers" && classes=headers
count=0
for file do
  shift
  count=$((count + 1))
  case $classes$file in
    headers*.h | headers*.hh | headers*.hpp)
      grep '#.*include' "$results/headers" | grep -qF "\"${file##*/}\"" || set -- "$@" -include "$file" ;;
    headers*)
      compile -c "$file" -o "$results/$count.o" || refuse "$file does not compile"
      set -- "$@" "$results/$count.o" ;;
    *.h | *.hh | *.hpp) ;;
    *) set -- "$@" -include "$file" ;;
  esac
done

run() {
  "$1" </dev/null 2>/dev/null &
  program=$!
  (sleep "$seconds" && kill -9 $program) >/dev/null 2>&1 &
  wait $program 2>/dev/null
  echo $? >"$results/status"
  kill $! 2>/dev/null
}

# Stands in for muster check. The survivors' death lines at the very end may come in any order, or not at all.
compare() {
  LC_ALL=C awk '
    FNR == 1 { side++; sub(/^\357\273\277/, "") }
    { sub(/[ \t\r]+$/, "") }
    $0 == "" { next }
    side == 1 { want[++total] = $0; if (!/ is death!$/) body = total; next }
    !ready++ { for (i = body + 1; i <= total; i++) left[want[i]]++ }
    ++seen <= body ? $0 != want[seen] : left[$0]-- < 1 {
      print "Line " FNR " is wrong.\n  expected: " want[seen] "\n  printed:  " $0
      wrong = 1
      exit 1
    }
    END { if (!wrong && seen != body && seen != total) { print "The output is cut off."; exit 1 } }
  ' "$1" "$2"
}

failed=
for driver in "$kit"/cases/*.cpp; do
  case=${driver%.cpp}
  name=${case##*/}
  output=$results/$name.txt
  compile "$driver" "$@" -o "$results/$name" || refuse "$name does not compile; README.md lists the names that it uses"
  run "$results/$name" | head -c $bytes >"$output"
  if command -v muster >/dev/null; then
    report=$(muster check -- "$case.json" "$output")
  else
    report=$(compare "$case.txt" "$output")
  fi
  differs=$?
  status=$(cat "$results/status")
  if [ $(($(wc -c <"$output"))) -ge $bytes ]; then problem="stopped after $bytes bytes"
  elif [ "$status" = 137 ]; then problem="stopped after $seconds s"
  elif [ "$status" != 0 ]; then problem="crashed with status $status"
  elif [ $differs != 0 ]; then problem='wrong output'
  else
    echo "ok    $name"
    continue
  fi
  failed=yes
  printf 'FAIL  %s: %s\n%s\n\n' "$name" "$problem" "$report"
done
[ -z "$failed" ] && echo 'All cases pass.' && exit 0
printf 'What your program printed is in %s\n' "$results"
exit 1
