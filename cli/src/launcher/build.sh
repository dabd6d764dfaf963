# shellcheck shell=bash
# Sourced by the launcher in a checkout: keeps a copy of the jar in step with the sources.

# Directories count too, since their time changes when a file in them is removed.
is_current() {
  local root=$1 jar=$2
  [[ -f $jar && -z $(find "$root"/pom.xml "$root"/*/pom.xml "$root"/*/src/main "$root"/scenarios/examples "$root"/docs/course \
    -newer "$jar" -print -quit 2>/dev/null) ]]
}

build() {
  local root=$1 jar=$2
  command -v mvn >/dev/null || fail "a checkout needs Maven to build; install it"
  echo "btlsim: building, which takes a moment" >&2
  # Maven leaves behind the copy of a resource whose source was removed.
  rm -rf "$root"/scenarios/target/classes/org/btlsim/scenarios/text/examples
  touch "$jar.started"
  (cd "$root" && mvn -B -q -Dquick -Dmaven.test.skip package) >&2 </dev/null 9>&- || fail "the build failed"
  # A rename leaves a running command its jar. The time is that of the start, so an edit during the build counts.
  cp "$root/cli/target/btlsim.jar" "$jar.new"
  touch -r "$jar.started" "$jar.new"
  mv "$jar.new" "$jar"
}

build_if_stale() {
  local root=$1 jar=$2
  is_current "$root" "$jar" && return
  { mkdir -p "${jar%/*}" && touch "$jar.lock"; } 2>/dev/null ||
    fail "$root needs building and is read-only; run btlsim once as its owner, or install the archive"
  (
    if command -v flock >/dev/null; then flock 9; fi
    is_current "$root" "$jar" || build "$root" "$jar"
  ) 9>"$jar.lock"
}
