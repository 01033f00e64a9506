"""Usage: stand-in-runtime.py ID/ARCH/BRANCH FOLDER PACKAGE...

Fills FOLDER with a Flatpak runtime made of installed Debian packages and all that they depend on,
ready for "flatpak build-export --runtime". It stands in for GNOME's where that cannot be fetched.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

BASE = ["base-files", "bash", "coreutils", "dash", "findutils", "grep", "libc-bin", "sed"]
# Made when packages are installed, and so listed by none of them.
GENERATED = [
    "etc/fonts/conf.d/*",
    "usr/lib/*/gdk-pixbuf-2.0/*/loaders.cache",
    "usr/share/glib-2.0/schemas/gschemas.compiled",
    "usr/share/mime/*",
]
UNWANTED = re.compile(r"/usr/share/(doc|man|locale)/|/dri/|libLLVM")


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def files_of(packages: list[str]) -> set[Path]:
    closure = output_of("apt-cache", "depends", "--recurse", "--installed", "--important",
                        *packages)
    names = re.findall(r"^[a-z0-9]\S*$", closure, re.MULTILINE)
    listed = output_of("dpkg-query", "--listfiles", *names).splitlines()
    return {Path(line) for line in listed if line.startswith("/") and not UNWANTED.search(line)}


def place_of(path: Path, usr: Path) -> Path | None:
    """A runtime is all under /usr, its /etc included."""
    top, *rest = path.parts[1:] or ("",)
    if top == "usr":
        return usr.joinpath(*rest)
    return usr.joinpath(top, *rest) if top in ("bin", "etc", "lib", "lib64", "sbin") else None


def main(ref: str, folder: str, *packages: str) -> None:
    usr = Path(folder, "usr")
    generated = {path for pattern in GENERATED for path in Path("/").glob(pattern)}
    for path in sorted(files_of([*BASE, *packages]) | generated):
        place = place_of(path, usr)
        is_folder = path.is_dir() and (len(path.parts) <= 2 or not path.is_symlink())
        if place and path.exists() and not is_folder and not place.is_symlink():
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, place, follow_symlinks=False)
    for name, target in {"cc": "gcc", "ldconfig": "../sbin/ldconfig"}.items():
        if (usr / "bin" / target).exists():
            (usr / "bin" / name).symlink_to(target)
    Path(folder, "files").mkdir()
    Path(folder, "metadata").write_text(f"[Runtime]\nname={ref.split('/')[0]}\nruntime={ref}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
