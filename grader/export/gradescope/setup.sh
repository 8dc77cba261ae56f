#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
umask 022

root=${AUTOGRADER_ROOT:-/autograder}
tools=$root/tools
jdk=$(cat "$root/source/jdk-version")

missing=()
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
if [ -n "$jdk" ] && ! javac --release "$jdk" -version >/dev/null 2>&1; then
    missing+=("openjdk-$jdk-jdk-headless")
fi
if [ ${#missing[@]} -gt 0 ]; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
fi

python3 -m venv --clear "$tools"
"$tools/bin/python" -m pip install --quiet --no-cache-dir -r "$root/source/requirements.txt"
cp -R "$root/source/packages" "$tools/"
cd "$tools/packages"
"$tools/bin/python" -m compileall -q .

# Student code runs as another user, who needs the runtime but not the checks or the reference.
chmod -R go-rwx .
chmod go+x . grader
chmod -R go+rX grader/runtime

XDG_CACHE_HOME=$tools/cache "$tools/bin/python" -m grader.export.gradescope.autograder prepare "$root"
