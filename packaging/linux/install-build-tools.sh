#!/usr/bin/env bash
# The Debian packages that building and proving the bundles need, and any that are named as arguments.
set -euo pipefail
cd "$(dirname "$0")/../.."

read -ra qt < <(python3 -c "
from lettergames.storage.system_libraries import ALWAYS, FOR_X11
print(*{*ALWAYS.values(), *FOR_X11.values()})")
building=(binutils libcups2 libwayland-client0 libwayland-cursor0 nsis xz-utils)
proving=(appstream at-spi2-core dbus-daemon desktop-file-utils iproute2 mount shared-mime-info xdotool xkb-data xvfb)
packages=("${qt[@]}" "${building[@]}" "${proving[@]}" "$@")

installed=$(dpkg-query --show --showformat='${db:Status-Status}\n' "${packages[@]}" 2>/dev/null |
    grep --count '^installed$' || true)
if ((installed < ${#packages[@]})); then
    apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet=2)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update || echo "Some package lists could not be fetched; trying with the others." >&2
    "${apt[@]}" install --no-install-recommends --no-upgrade "${packages[@]}" >/dev/null
fi
