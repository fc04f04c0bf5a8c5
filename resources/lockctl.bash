# Bash completion for lockctl, which knows its own commands and options.
# shellcheck shell=bash
_lockctl() {
    mapfile -t COMPREPLY < <("${COMP_WORDS[0]}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _lockctl lockctl
