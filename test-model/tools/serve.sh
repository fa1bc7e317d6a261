#!/usr/bin/env bash
# Serves the model that setup.sh installed, on loopback. Arguments go to llama-server.
# Usage: serve.sh --port 8089 --api-key KEY
set -euo pipefail

# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/paths.sh"
exec "$llama/bin/llama-server" --model "$weights" --alias "${MODEL#*/}" --host 127.0.0.1 \
  --ctx-size 8192 --threads 2 --parallel 1 --no-ui "$@"
