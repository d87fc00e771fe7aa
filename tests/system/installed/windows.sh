#!/usr/bin/env bash
# Under Wine, installs the Windows packages from target/packages/, plays them and uninstalls.

# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/wine.sh"
need icoutils unzip

name=hanoi-$VERSION-windows-x86_64
user=$(id -un)
profile=$WINEPREFIX/drive_c/users/$user
installed=$profile/AppData/Local/Programs/Hanoi
folder="C:\\users\\$user\\AppData\\Local\\Programs\\Hanoi"
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tower of Hanoi.lnk"
scores=$profile/AppData/Roaming/hanoi/leaderboard.csv

# Runs a program and waits for all that it starts. The next one then sees the new environment.
run_to_end() {
    wine "$@"
    wineserver --wait
}

user_path() {
    wine reg query 'HKCU\Environment' /v Path | sed -n 's/\r$//; s/^ *Path *REG_EXPAND_SZ *//p'
}

set_user_path() {
    run_to_end reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d "$1" /f > /dev/null
}

# has_header PROGRAM PATTERN
has_header() {
    x86_64-w64-mingw32-objdump -p "$1" | grep -E "$2" > /dev/null
}

has_resources() {
    wrestool --extract --type=group_icon "$1" > "$scratch/icon.ico" &&
        icotool --list "$scratch/icon.ico" | grep -e --width=256 > /dev/null &&
        wrestool --extract --raw --type=version "$1" | tr -d '\0' | grep -aF "ProductVersion$VERSION" > /dev/null &&
        wrestool --extract --raw --type=24 "$1" | grep PerMonitorV2 > /dev/null
}

is_in_apps_list() {
    wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Hanoi' > /dev/null 2>&1
}

# Longer than NSIS's strings, with a variable that must stay unexpanded and a folder whose name only starts like ours.
old_path="%USERPROFILE%\\bin;$folder-tools$(printf ';C:\\tools\\%s' {1..200})"
set_user_path "$old_path"

run_to_end "$PACKAGES/$name-setup.exe" /S
run_to_end "$PACKAGES/$name-setup.exe" /S
check "installing twice adds the folder to Path once" test "$(user_path)" = "$old_path;$folder"
check "it is in the list of installed apps" is_in_apps_list
check "the Start menu's program has no console" has_header "$installed/Tower of Hanoi.exe" 'Subsystem.*Windows GUI'
check "hanoi.exe has one" has_header "$installed/hanoi.exe" 'Subsystem.*Windows CUI'
for program in hanoi.exe "Tower of Hanoi.exe"; do
    check "$program has its icon, version and DPI manifest" has_resources "$installed/$program"
done
check "the Start menu entry names that program" grep -qaF 'Tower of Hanoi.exe' "$shortcut"

wine start /wait /unix "$shortcut" "${GAME[@]}" &
win drags Installer "$scores"
await_exit

set_user_path "$old_path;$folder;C:\\later"
run_to_end "$installed/uninstall.exe" /S
check "uninstalling removes the folder" test ! -e "$installed"
check "and the Start menu entry" test ! -e "$shortcut"
check "and only its own part of Path" test "$(user_path)" = "$old_path;C:\\later"
! is_in_apps_list || fail "it is still in the list of installed apps"

run_to_end reg delete 'HKCU\Environment' /v Path /f > /dev/null
run_to_end "$PACKAGES/$name-setup.exe" /S
check "a user with no Path gets one" test "$(user_path)" = "$folder"
check "the terminal commands work in cmd" \
    grep 'solved in 31 moves' <<< "$(wine cmd /c 'hanoi solve --disks 5 | hanoi check --disks 5')"
run_to_end "$installed/uninstall.exe" /S
check "and loses it again" test -z "$(user_path 2> /dev/null)"

unzip -q "$PACKAGES/$name.zip" -d "$profile/Downloaded"
wine "$profile/Downloaded/$name/Tower of Hanoi.exe" "${GAME[@]}" &
win clicks Zip "$scores"
await_exit
check "the first score is still there" grep -q ^Installer, "$scores"

# A problem that is being played has its time in the results only if the game saves as it ends.
printf '[[problem]]\ndisks = 3\n' > "$scratch/sheet.toml"
wine "$profile/Downloaded/$name/Tower of Hanoi.exe" --problems "Z:$scratch/sheet.toml" --participant Off &
await "the window" find_window --name '^Tower of Hanoi$'
xdotool windowactivate --sync "$window" sleep 1 key Return sleep 2
wine wineboot --end-session --kill
check "logging off saves" grep -q ',interrupted,0,0,0,,[1-9]' "${scores%/*}"/results/*_Off_*-trials.csv
