#!/usr/bin/env bash
# Lint the page for phones, and check its types. With --write, it also formats the page. It needs npm.
set -euo pipefail
cd "$(dirname "$0")"

npm install --silent --no-audit --no-fund --no-package-lock
node_modules/.bin/biome check --error-on-warnings --config-path=. "$@" ../../resources/phone
node_modules/.bin/tsc
