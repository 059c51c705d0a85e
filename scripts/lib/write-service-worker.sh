#!/bin/sh
# Trunk's post-build hook: writes the service worker, with the id and the files of this build.
# A debug build lists none, so that `trunk serve` never shows a cached page.
set -eu
template="$PWD/static/service-worker.js"
cd "$TRUNK_STAGING_DIR"

files=""
if [ "$TRUNK_PROFILE" = release ]; then
  for file in *; do
    [ "$file" = index.html ] && file=./
    files="$files\"$file\","
  done
fi
build=$(cat ./* | cksum | tr ' ' -)
{
  echo "const BUILD = \"$build\";"
  echo "const FILES = [$files];"
  cat "$template"
} >service-worker.js
