#!/usr/bin/env bash
# Builds, serves, tests and measures Bot Arena. Run ./build.sh help.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'TEXT'
./build.sh                build dist/site/ and dist/botarena
./build.sh serve [ARGS]   build, then run dist/botarena serve [ARGS]
./build.sh test           run every check: linters, type checker, Go tests, browser tests
./build.sh bench          measure speed and size
./build.sh release        make the archives in dist/release/
TEXT
}

step() { printf '== %s\n' "$*" >&2; }

fail() {
  printf 'build.sh: %s\n' "$*" >&2
  exit 1
}

check_prerequisites() {
  command -v go >/dev/null || fail "Go is missing: install Go 1.26 or later from https://go.dev/dl/"
  command -v node >/dev/null || fail "Node is missing: install Node 20.19 or later from https://nodejs.org/"
  command -v npm >/dev/null || fail "npm is missing: it comes with Node, from https://nodejs.org/"
}

install_packages() {
  if ! cmp -s web/package-lock.json web/node_modules/.installed; then
    step "Installing the page's packages"
    (cd web && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error >&2)
    cp web/package-lock.json web/node_modules/.installed
  fi
}

in_web() { (cd web && PATH="$PWD/node_modules/.bin:$PATH" "$@"); }

build_wasm() {
  step "Compiling to WebAssembly"
  mkdir -p web/generated
  for program in engine stage; do
    GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags='-s -w' -o "web/generated/$program.wasm" "./wasm/$program"
  done
  install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" web/generated/
}

build_site() {
  step "Building the site"
  in_web tsx scripts/build-site.ts >&2
  rm -rf cmd/botarena/internal/site/files
  cp -R dist/site cmd/botarena/internal/site/files
}

build_binary() {
  local commit
  commit=$(git describe --always --dirty --abbrev=12 2>/dev/null || echo "unknown commit")
  CGO_ENABLED=0 go build -tags site -trimpath -ldflags="-s -w -X 'main.version=$commit'" -o "$1" ./cmd/botarena
}

build() {
  check_prerequisites
  install_packages
  build_wasm
  build_site
  build_binary "dist/botarena$(go env GOEXE)"
}

case "${1:-build}" in
  build) build ;;
  serve)
    build
    exec dist/botarena "$@"
    ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
