#!/bin/sh
# Writes the service worker, with the id and the files of this build.
# A debug build, or one with PONDHOP_OFFLINE=no, lists none, and its worker removes itself.
set -eu
template="$PWD/static/service-worker.js"
cd "$TRUNK_STAGING_DIR"

files=""
if [ "$TRUNK_PROFILE" = release ] && [ "${PONDHOP_OFFLINE:-}" != no ]; then
  # The page itself keeps what is in folders, once that has been needed.
  for file in *.*; do
    # The large icons are fetched only when the app is installed, and are kept by the system.
    case "$file" in icon-*.png) continue ;; esac
    hash=$(openssl dgst -sha384 -binary "$file" | openssl base64 -A)
    [ "$file" = index.html ] && file=./
    files="$files\"$file\":\"sha384-$hash\","
  done
fi
build=$(cat ./*.* | cksum | tr ' ' -)
{
  echo "const BUILD = \"$build\";"
  echo "const FILES = {$files};"
  cat "$template"
} >service-worker.js
