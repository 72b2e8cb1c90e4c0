#!/usr/bin/env bash
# Runs the Windows version under Wine 10. It needs x86-64 Debian or Ubuntu, root, and micromamba.
#
#   run.sh                 set Wine up, then test, build and prove the bundle
#   run.sh python ARGS...  set Wine up, then run Windows' Python in the copy of the checkout
#
# Everything goes into build/wine, or into $WINE_FOLDER. With no DISPLAY, it starts a virtual screen.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
folder=${WINE_FOLDER:-$checkout/build/wine}
debian=$folder/debian work=$folder/work
python_path='Z:\work\python;Z:\work\python\Library\bin'

once() { # a step that has finished is not done again
    [[ -e $folder/done-$1 ]] && return
    echo "Setting up: $1" >&2
    "$1" >"$folder/$1.log" 2>&1 &
    wait $! || { tail -n 20 "$folder/$1.log" >&2; exit 1; }
    touch "$folder/done-$1"
}

in_debian() { # the mounts are private to this one command, and go when it ends
    unshare --mount --propagation private bash -ec '
        mount --rbind /proc "$1/proc"; mount --rbind /dev "$1/dev"
        mount --bind /tmp/.X11-unix "$1/tmp/.X11-unix"; mount --bind "$2" "$1/work"
        exec chroot "$1" "${@:3}"' - "$debian" "$work" "$@"
}

wine() {
    # The ICU and mscms libraries in system32 are stand-ins for Windows' own, and never go into a download.
    in_debian env -i -C /work/checkout PATH=/usr/bin HOME=/work LC_ALL=C.UTF-8 DISPLAY="$DISPLAY" \
        WINEPREFIX=/work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=;mscms=n,b' \
        WINEPATH="$python_path" \
        PIP_NO_INDEX=1 PIP_FIND_LINKS='Z:\work\wheels' wine "$@"
}

host_tools() {
    apt-get update
    apt-get install --yes --no-install-recommends binutils debootstrap nsis rsync xvfb
}

debian_13() { # Debian 12's Wine 8 cannot start PySide6
    debootstrap --variant=minbase trixie "$debian"
    mkdir -p "$debian/work" "$debian/tmp/.X11-unix"
    in_debian dpkg --add-architecture i386 # the installer is a 32-bit program
    in_debian apt-get update
    in_debian apt-get install --yes --no-install-recommends \
        wine wine64 wine32:i386 fonts-dejavu-core fonts-wine libxcursor1 libxi6 libxrender1
}

windows_python() {
    rm -rf "$work/python" # what a failed try left
    micromamba create --yes --platform win-64 --prefix "$work/python" --channel conda-forge \
        python=3.11 pip icu=78
}

prefix() {
    local system32=$work/prefix/drive_c/windows/system32 library
    python_path='' wine wineboot --init # Python's 64-bit libraries would stop the 32-bit half
    for library in icuuc mscms; do
        ld -m i386pep --dll --entry 0 -o "$system32/$library.dll" "$here/$library.def"
    done
    cp "$work"/python/Library/bin/icu{uc,dt}78.dll "$system32"
    cp "$debian"/usr/share/fonts/truetype/dejavu/*.ttf "$work/prefix/drive_c/windows/Fonts"
}

wheels() {
    # pip would judge the markers by this system, so they are taken off.
    grep -Ev "^#|'(linux|darwin)'" "$checkout/requirements.lock" | sed 's/ ;.*//' >"$folder/windows.txt"
    python3 -m pip download --dest "$work/wheels" --platform win_amd64 --python-version 3.11 \
        --only-binary :all: --requirement "$folder/windows.txt" editables hatchling
}

mkdir -p "$work/checkout" /tmp/.X11-unix
once host_tools
if [[ -z ${DISPLAY:-} ]]; then
    exec {screen}< <(exec Xvfb -screen 0 1920x1080x24 -nolisten tcp -noreset -displayfd 1 2>/dev/null)
    trap "kill $!" EXIT
    read -r -u "$screen" number
    DISPLAY=:$number
fi
once debian_13
once windows_python
once prefix
cmp --silent "$checkout/requirements.lock" "$work/checkout/requirements.lock" || rm -f "$folder/done-wheels"
once wheels
rsync --archive --delete --exclude .git --filter ':- .gitignore' "$checkout/" "$work/checkout"

if (($#)); then
    wine "$@"
else
    wine python packaging/run.py test -n auto
    wine python packaging/wine_build.py
    python3 "$checkout/packaging/wine_build.py" "$work/checkout"
    wine python packaging/prove.py bundle
fi
