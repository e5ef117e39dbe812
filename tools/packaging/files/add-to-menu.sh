#!/bin/sh
# Puts Cubitos in this user's applications menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
escaped=$(printf '%s' "$here" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/cubitos.desktop"
    # The folder goes in Path, which takes any name as it is; Exec has rules for quoting.
    printf 'Path=%s\nExec=env ./cubitos\nIcon=%s/cubitos.png\n' "$escaped" "$escaped"
} >"$menu/cubitos.desktop"
echo "Cubitos is in your menu. To take it out, delete $menu/cubitos.desktop"
