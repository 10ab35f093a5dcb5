#!/usr/bin/env bash
# Builds, serves, tests and measures Bot Arena. Run ./build.sh help.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'TEXT'
./build.sh                build dist/site/ and dist/botarena
./build.sh serve [ARGS]   build, then run dist/botarena serve [ARGS]
./build.sh test           run every check: linters, type checker, Go tests, browser tests
./build.sh bench [NAMES]  measure speed and size, in every section or those named
./build.sh release        make the archives in dist/release/
TEXT
}

step() { printf '== %s\n' "$*" >&2; }

fail() {
  printf 'build.sh: %s\n' "$*" >&2
  exit 1
}

check_prerequisites() {
  command -v go >/dev/null || fail "Go is missing: install Go 1.26.8 or later from https://go.dev/dl/"
  command -v node >/dev/null || fail "Node is missing: install Node 20.19, or 22.12 or later, from https://nodejs.org/"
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

# The plain file is kept apart, so that Go links it again only when its sources change.
compile_wasm() {
  local plain=".cache/wasm/${1##*/}"
  GOOS=js GOARCH=wasm go build -trimpath -buildvcs=false -ldflags='-s -w' -o "$plain" "${@:2}"
  go run ./cmd/wasmjumps "$plain" "$1"
}

build_wasm() {
  step "Compiling to WebAssembly"
  mkdir -p web/generated
  compile_wasm web/generated/starter.wasm -tags starter ./wasm/engine
  compile_wasm web/generated/engine.wasm ./wasm/engine
  compile_wasm web/generated/stage.wasm ./wasm/stage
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

# Installs a Debian package, where this user may.
apt_install() {
  command -v apt-get >/dev/null || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  step "Installing $1"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$1" >/dev/null
}

install_chromium() {
  command -v chromium >/dev/null || command -v chromium-browser >/dev/null ||
    apt_install chromium || in_web playwright install chromium
}

# Its tests are skipped without it, unless CI=true.
install_firefox() {
  command -v firefox-esr >/dev/null || command -v firefox >/dev/null || apt_install firefox-esr || true
}

golangci_version=2.12.2
actionlint_version=1.7.12
linters="$PWD/.cache/linters-$golangci_version-$actionlint_version"

# conda-forge's builds take seconds, where compiling the linters takes minutes.
install_linters() {
  [ ! -x "$linters/bin/golangci-lint" ] || return 0
  step "Installing the linters"
  if command -v micromamba >/dev/null && micromamba create -q -y -p "$linters" --override-channels -c conda-forge \
    "golangci-lint=$golangci_version" "actionlint=$actionlint_version" shellcheck; then
    return
  fi
  GOBIN="$linters/bin" go install "github.com/rhysd/actionlint/cmd/actionlint@v$actionlint_version"
  GOBIN="$linters/bin" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_version"
}

lint() {
  install_linters
  PATH="$linters/bin:$PATH"
  step "Linting the page"
  in_web biome ci --error-on-warnings .
  in_web tsc
  in_web tsx scripts/check-imports.ts
  step "Linting the scripts"
  if command -v shellcheck >/dev/null || apt_install shellcheck; then
    shellcheck build.sh .ci/run
  elif [ "${CI:-}" = true ]; then
    fail "ShellCheck is missing"
  else
    echo "skipped: ShellCheck is not installed" >&2
  fi
  actionlint .github/workflows/*.yml
  step "Linting Go"
  golangci-lint run ./...
  GOOS=js GOARCH=wasm golangci-lint run ./wasm/... ./render/...
}

# The interpreter as the page gets it must print the same, and count the same steps, as the native one.
test_java_in_wasm() {
  local tests="$PWD/.cache/wasm/java-tests.wasm"
  GOOS=js GOARCH=wasm go test -c -trimpath -o "$tests.plain" ./bots/java
  go run ./cmd/wasmjumps "$tests.plain" "$tests"
  # Go in WebAssembly has room for only a small environment.
  (cd bots/java && env -i PATH="$PATH" CI="${CI:-}" \
    node "$(go env GOROOT)/lib/wasm/wasm_exec_node.js" "$tests" -test.run 'Pinned|JDK|Traces')
}

released=f5925af
apidiff=golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5

# Fails if a program that imports the release's Go packages would no longer compile.
check_exported_names() {
  step "Comparing the exported Go names with $released"
  if ! git cat-file -e "$released^{commit}" 2>/dev/null; then
    echo "skipped: this copy has no history that reaches $released" >&2
    return
  fi
  local old="$PWD/.cache/released" broken
  rm -rf "$old"
  mkdir -p "$old"
  git archive "$released" | tar -x -C "$old"
  GOBIN="$old" go install "$apidiff"
  (cd "$old" && ./apidiff -m -w names botarena)
  broken=$("$old/apidiff" -m -incompatible "$old/names" botarena 2> >(grep -v '^Ignoring internal' >&2))
  [ -z "$broken" ] || fail "exported names have changed:"$'\n'"$broken"
}

run_tests() {
  step "Testing Go"
  RAPID_SEED=1 go test ./...
  step "Testing Java in WebAssembly"
  test_java_in_wasm
  step "Testing in Chromium and Firefox"
  install_chromium
  install_firefox
  in_web playwright test
}

bench() {
  install_chromium
  compile_wasm .cache/runmain.wasm ./cmd/bench/runmain
  go run ./cmd/bench "$@"
}

release() {
  local staging=.cache/release name target
  rm -rf "$staging" dist/release
  mkdir -p "$staging/botarena-site" dist/release
  cp -R dist/site "$staging/botarena-site/botarena-site"
  for target in {linux,darwin,windows}-{amd64,arm64}; do
    step "Building for $target"
    name="botarena-${target/darwin/macos}"
    mkdir -p "$staging/$name/$name/docs"
    (
      export GOOS="${target%-*}" GOARCH="${target#*-}"
      build_binary "$staging/$name/$name/botarena$(go env GOEXE)"
    )
    cp README.md dist/site/licences.txt "$staging/$name/$name/"
    cp -R docs/*.md docs/images "$staging/$name/$name/docs/"
  done
  go run ./cmd/pack "$staging" dist/release
  rm -rf "$staging"
  ls -1 dist/release/*
}

case "${1:-build}" in
  build) build ;;
  serve)
    build
    exec dist/botarena "$@"
    ;;
  test)
    build
    lint
    check_exported_names
    run_tests
    ;;
  bench)
    build
    bench "${@:2}"
    ;;
  release)
    BROTLI_QUALITY=11 build
    release
    ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
