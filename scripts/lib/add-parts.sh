#!/bin/sh
# Moves what a first visit does without into parts/, gzipped and named by its hash, and lists it in the page.
# PONDHOP_PARTS names the parts, which build-parts.js has made.
set -eu
made="$PWD/target/parts"
cd "$TRUNK_STAGING_DIR"
mkdir -p parts

# entry PART
entry() {
  files=""
  for file in "$made/$1"/*.gz; do
    name=$(basename "$file" .gz)
    # Hosts would serve a name that ends in .gz as already unpacked, and GitHub Pages drops one that starts with _.
    address="parts/$(echo "$name" | sed 's/^[_.]*//')-$(openssl dgst -sha256 -r "$file" | cut -c1-12).bin"
    cp "$file" "$address"
    files="$files${files:+,}[\"$name\",\"$address\",$(($(wc -c <"$file")))]"
  done
  printf '"%s":[%s]' "$1" "$files"
}

list=""
for part in ${PONDHOP_PARTS:-}; do
  list="$list${list:+,}$(entry "$part")"
  cat "$made/$part.txt" >>parts/licences.txt
done
sed "s|PARTS_OF_THIS_BUILD|{$list}|" index.html >listed.html
mv listed.html index.html
