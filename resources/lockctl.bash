# Bash completion for lockctl. Options are read from --help, so they match the installed version.
# shellcheck shell=bash
_lockctl() {
    local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} current=${COMP_WORDS[COMP_CWORD]} choices=
    COMPREPLY=()
    # What follows "--" is another program's, and is left to the shell.
    [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " != *" -- "* ]] || return 0
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --recipe) choices="exclusive shared queue mutex read-write semaphore semaphore-mutex kazoo" ;;
    --flaw) choices="no-recheck sort-by-name blind-retry" ;;
    --dialect)
        # The error for a dialect that does not exist lists those that do.
        choices=$("$program" status --server 127.0.0.1 --dialect '?' 2>&1 | sed 's/.*: //; s/[,.]//g')
        ;;
    --fault-kinds) choices="crash lose-reply cancel delete freeze" ;;
    --sasl) choices="digest kerberos" ;;
    --nodes) choices="1 3" ;;
    --sort) choices="path finding holder held waiters wait turns queue system" ;;
    --open | --logs | --script | --lesson | --record | --rules | --trace | --csv | --save | --tls-ca | --tls-cert | --tls-key | --keytab | --jaas | *-config) ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices="status top watch history serve find release run simulate experiment explore sandbox --help --version"
        elif [[ $current == -* ]]; then
            choices=$("$program" "$command" --help 2>/dev/null | grep -oE '^ +(-[a-zA-Z],)?--[a-z-]+' | tr , ' ')
        elif [[ $command == simulate ]]; then
            choices=$("$program" simulate --list 2>/dev/null | cut -d ' ' -f 1)
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}
complete -o default -F _lockctl lockctl
