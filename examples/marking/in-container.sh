#!/bin/sh
# `wordsleuth mark` in the image of the Dockerfile beside this, with the same arguments.
# The programs get no network, can read only the current folder, and can write only to its marks/.
set -eu
mkdir -p marks
exec docker run --rm --init --network none --cap-drop ALL --user "$(id -u):$(id -g)" \
    --memory 4g --pids-limit 1024 --read-only --tmpfs /tmp:exec,size=2g \
    --volume "$PWD:/marking:ro" --volume "$PWD/marks:/marking/marks" \
    wordsleuth-mark "$@"
