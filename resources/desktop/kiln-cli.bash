# Completion for kiln-cli. It reads the program's own help, so it never falls behind.
# shellcheck shell=bash

_kiln_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} choices=
    if [[ $COMP_CWORD -eq 1 ]]; then
        choices=$("$1" --help | sed -n 's/^  \([a-z-]\+\) .*/\1/p')
    elif [[ $3 == --device ]]; then
        choices="all $("$1" devices --json 2>/dev/null | sed -n 's/^ *"id": "\([^:]*\):.*/\1/p')"
    elif [[ $3 == --target ]]; then
        choices="all amd intel nvidia $("$1" targets | sed -n 's/^  \([^ ]*\) .*/\1/p')"
    elif [[ $3 == --language ]]; then
        choices="c cpp python"
    elif [[ $3 == --vary ]]; then
        choices="math std opt"
    elif [[ $word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-h, \)\?\(--[a-z-]\+\).*/\2/p')
    fi
    COMPREPLY=()
    local choice
    while read -r choice; do
        if [[ -n $choice && $choice == "$word"* ]]; then COMPREPLY+=("$choice"); fi
    done <<<"${choices// /$'\n'}"
}

complete -o default -F _kiln_cli kiln-cli
