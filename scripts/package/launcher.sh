#!/bin/sh
# Abre la ludoteca. Si ves este texto, ciérralo, pulsa el archivo con el botón derecho y elige «Ejecutar como un programa».
here=$(dirname "$0")

# Linux's file managers run a script with no window, which would leave no way to stop it.
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
    command -v "${terminal% *}" > /dev/null && exec $terminal "$0" "$@"
  done
fi

# conda-forge's Node would look for OpenSSL's settings in a folder of the machine that packaged it.
set -- "$here/programa/node/bin/node" --openssl-config=/dev/null "$here/programa/cli.cjs" open "$@"
[ -t 0 ] || exec "$@"

# After a failure the window stays, so that its message can be read.
"$@" && exit
status=$?
echo "Pulsa Intro para cerrar."
read -r _
exit $status
