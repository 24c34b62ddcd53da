# Shared by the scripts in this folder: where things are.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# Dependencies that the distribution lacks live here, so that every clone shares them.
private=${XDG_CACHE_HOME:-$HOME/.cache}/kiln-dev
qt_prefix=$private/qt-6.8
kf6_prefix=$private/kf6
oclgrind_prefix=$private/oclgrind
cuda_loader_prefix=$private/cuda-loader
spirv_driver_prefix=$private/pocl-7
# Kiln itself looks here.
nvidia_prefix=$HOME/.local/share/kiln/nvidia

say() { printf 'kiln: %s\n' "$*" >&2; }
die() { say "$@"; exit 1; }

# build_preset NAME [TARGET...]: configures and builds one preset of CMakePresets.json.
build_preset() {
    local preset=$1
    shift
    (cd "$root" && cmake --preset "$preset" --log-level=WARNING >/dev/null &&
        cmake --build --preset "$preset" --parallel "$(nproc)" ${1:+--target "$@"}) >&2
}
