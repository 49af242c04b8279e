# shellcheck shell=bash
# What the setup scripts have in common. They source it.
PATH=$PATH:/usr/local/sbin:/usr/sbin:/sbin

say() { echo "$*" >&2; }
fail() {
    say "scripts/$(basename "$0"): $*"
    exit 1
}
have() { command -v "$1" >/dev/null; }
as_root() { if ((EUID)); then have sudo && sudo env "$@"; else env "$@"; fi; }

# The shell holds a signal back until a foreground command ends, so long commands run behind `wait`.
run() {
    "$@" <&0 &
    wait $!
}
end_children() {
    local child
    for child in $(pgrep -P "$1"); do
        end_children "$child"
        kill "$child" 2>/dev/null || true
    done
}
trap 'end_children $$; wait; exit 130' INT
trap 'end_children $$; wait; exit 143' TERM HUP

# need PACKAGE CHECK...: note a Debian package for install_missing, unless the check passes.
missing=()
need() { "${@:2}" || missing+=("$1"); }
install_missing() {
    ((${#missing[@]})) || return 0
    have apt-get || fail "install these (the names are Debian's) and run this again: ${missing[*]}"
    say "Installing ${missing[*]}"
    # Any password is asked for here, in the foreground.
    as_root true || fail "as root, run: apt-get install ${missing[*]}"
    run as_root apt-get -qq update || say "Some package lists could not be updated; trying with those at hand"
    run as_root DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends "${missing[@]}" \
        >/dev/null || { say "apt-get could not install ${missing[*]}" && return 1; }
}

# make_venv FOLDER REQUIREMENTS [PYTHON]: an environment with those installed, by default on setup's Python 3.14.
make_venv() {
    local venv=$1 requirements=$2 python
    # The copy is made last, so an interrupted install is done again.
    if cmp -s "$requirements" "$venv/requirements.txt" && "$venv/bin/python" -c "" 2>/dev/null; then return; fi
    python=$(command -v "${3:-.tools/python3.14/bin/python}") ||
        fail "Python 3.14 was not found. Run scripts/setup, or pass its path."
    python=$(realpath "$python")
    say "Installing $venv"
    if [[ -x .venv/bin/uv ]]; then
        run .venv/bin/uv venv --quiet --clear --python "$python" "$venv"
        run .venv/bin/uv pip install --quiet --python "$venv/bin/python" --requirement "$requirements"
    else
        run "$python" -m venv --clear "$venv"
        run "$venv/bin/python" -m pip install --quiet --requirement "$requirements"
    fi
    cp "$requirements" "$venv/requirements.txt"
}
