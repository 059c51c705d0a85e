#!/bin/sh
# Trunk's post-build hook. The service worker comes last, since it holds the page's hash.
set -eu
sh scripts/lib/add-parts.sh
sh scripts/lib/write-service-worker.sh
