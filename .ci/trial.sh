# shellcheck shell=bash
# Sourced by the trials: a scratch folder, and the README's command on every JDK and in three locales.

scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
mkdir -m 777 "$scratch/work"
mkdir "$scratch/locales"
localedef -i de_DE -f UTF-8 "$scratch/locales/de_DE.UTF-8"

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

# Root may write anywhere, which would hide a fault.
as_ordinary_user() {
  local drop=()
  ((EUID != 0)) || drop=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
  (cd "$scratch/work" && "${drop[@]}" env -i PATH="$PATH" HOME="$scratch/work" LOCPATH="$scratch/locales" "$@")
}

# The default JDK, and any other from 17 on.
jdks() {
  local java release
  for java in "$(command -v java)" /usr/lib/jvm/*/bin/java; do
    java=$(readlink -f "$java")
    release=${java%/bin/java}/release
    if grep -qsE '^JAVA_VERSION="(1[7-9]|[2-9][0-9])' "$release"; then echo "${java%/bin/java}"; fi
  done | sort -u
}

# The text is the same everywhere, nothing goes to standard error, and a name outside ASCII works.
try_main_job() {
  local launcher=$1 jdk locale text first='' report="$scratch/work/Bericht für mich.html"
  for jdk in $(jdks); do
    # The last is not installed.
    for locale in C de_DE.UTF-8 xx_XX.UTF-8; do
      rm -f "$report"
      text=$(as_ordinary_user JAVA_HOME="$jdk" LANG=$locale "$launcher" simulate mx-unit-mismatch -o "$report" \
        2>"$scratch/errors") || fail "$jdk, $locale: exit status $?: $(<"$scratch/errors")"
      [[ ! -s $scratch/errors ]] || fail "$jdk, $locale: $(<"$scratch/errors")"
      [[ $text == *'[unit-mismatch]'* ]] || fail "$jdk, $locale: the mismatch is not reported"
      [[ $text == "${first:=$text}" ]] || fail "$jdk, $locale: the text differs"
      grep -q '<svg' "$report" || fail "$jdk, $locale: the report has no chart"
      echo "ok: $jdk, $locale"
    done
  done
  [[ -n $first ]] || fail "no JDK was found"
}
