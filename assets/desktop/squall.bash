# shellcheck shell=bash
# Bash completion for squall. The commands and options come from its own help, so they cannot fall behind it.
_squall() {
  local program=$1 word=$2 previous=$3 commands words
  commands=$("$program" --help | sed -n 's/^squall \([a-z]\+\).*/\1/p')
  COMPREPLY=()
  if [[ $previous == --difficulty ]]; then
    words="easy normal hard insane"
  elif [[ $word == -* ]] && grep -qxF -e "${COMP_WORDS[1]}" <<<"$commands"; then
    words="$("$program" "${COMP_WORDS[1]}" --help | grep -oE -e '^ +(-., )?--[a-z-]+' | grep -oE -e '--.*') --help"
  elif [[ $word == -* ]]; then
    words=$("$program" --help | sed -n '/^squall \[/,/^$/p' | grep -oE -e '--[a-z-]+')
  elif ((COMP_CWORD == 1)); then
    words=$commands
    mapfile -t COMPREPLY < <(compgen -f -- "$word")
  fi
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "${words:-}" -- "$word")
}
complete -o default -o filenames -F _squall squall
