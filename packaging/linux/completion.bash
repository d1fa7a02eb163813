# Bash completion for binnacle and binnacle-cli. Options and subcommands are read from --help.

_binnacle_words() {
    local program=$1 current=$2 previous=$3 subcommand=$4
    [[ $current != -* ]] || previous=
    case $previous in
    --format)
        case $subcommand in
        params) echo param params ;;
        pick) echo opencv opencv-cpp openmv c ;;
        *) echo csv jsonl tlog mcap jpeg kml gpx ;;
        esac
        ;;
    --space) echo yuv hsv lab ;;
    --workspace) echo overview srv1 roomba mavlink helm flight-log review compare camera ;;
    --theme) echo dark light ;;
    --language) [[ $subcommand ]] && echo basic c || echo en de zh_CN ;;
    sim) echo srv1 roomba mavlink helm camera ;;
    *)
        if [[ $current == -* ]]; then
            "$program" ${subcommand:+"$subcommand"} --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+'
        elif [[ $program == *-cli && $COMP_CWORD == 1 ]]; then
            "$program" --help | sed -n '/^Subcommands/,$s/^  \([a-z]\+\) .*/\1/p'
        elif [[ $subcommand == connect && $previous != --* && $COMP_LINE != *:"$current" ]]; then
            echo {srv1,roomba,mavlink,helm}+{sim,serial,tcp}: mavlink+{udpin,udpout}: camera+{sim,http}:
        fi
        ;;
    esac
}

_binnacle() {
    local subcommand=
    [[ $1 != *-cli || $COMP_CWORD == 1 ]] || subcommand=${COMP_WORDS[1]}
    mapfile -t COMPREPLY < <(compgen -W "$(_binnacle_words "$1" "$2" "$3" "$subcommand")" -- "$2")
    [[ ${COMPREPLY[0]:-} != *: ]] || compopt -o nospace 2>/dev/null || true
}

complete -o default -F _binnacle binnacle binnacle-cli
