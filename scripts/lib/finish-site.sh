#!/bin/sh
# Trunk's post-build hook. The service worker comes last, since it holds the page's hash.
set -eu
# Without it, GitHub Pages turns the chapters into pages of its own.
: >"$TRUNK_STAGING_DIR/.nojekyll"
sh scripts/lib/add-parts.sh
sh scripts/lib/write-service-worker.sh
