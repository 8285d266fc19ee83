# Shared by ./studio, tests/run and .ci/run, which set $root first.

build_packages=(build-essential cmake ninja-build pkg-config libsdl2-dev libstb-dev libyaml-dev zlib1g-dev
    libxmp-dev libvorbis-dev clang lld wasi-libc libclang-rt-dev-wasm32)
test_packages=(libcmocka-dev libsdl2-image-dev xvfb xauth xdotool nodejs chromium assimp-utils vorbis-tools)

# need PACKAGE...: installs those that are missing. Without apt it can only name them, before the first build.
need() {
    if ! command -v apt-get >/dev/null; then
        [ -x "$root/build/vrstudio" ] || echo "There is no apt here. Install your system's equals of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# A web page needs its decoders as WebAssembly, which no package has. All else works without them.
need_decoder_sources() {
    ! command -v apt-get >/dev/null || "$root/.ci/sources" "$root/build/parts/sources" libxmp libogg libvorbis ||
        echo "So Make will not be able to put music in a web page" >&2
}

# run_tests FOLDER [CMAKE OPTION...]: builds everything there and runs every test.
run_tests() {
    local folder=$root/$1
    shift
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DVRSTUDIO_TESTS=ON -DVRSTUDIO_WERROR=ON "$@"
    cmake --build "$folder"
    ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error
}
