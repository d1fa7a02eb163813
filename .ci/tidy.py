"""Runs clang-tidy on every translation unit of a build, and remembers the clean ones by content.

Units are CMake's unity batches, so Qt's headers are parsed once for a dozen files.
Usage: tidy.py BUILD_FOLDER [PART_OF_TARGET_NAME]...
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "binnacle-tidy"
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
OUR_FILES = f"^{re.escape(str(ROOT))}/(app|core|widgets|tests)/"


@dataclass(frozen=True)
class Unit:
    source: Path
    flags: list[str]


def portable_flags(command: str) -> list[str]:
    """The flags that clang needs: no output file, GCC warning or GCC precompiled header."""
    words = iter(shlex.split(command)[1:])
    flags: list[str] = []
    for word in words:
        if word in ("-o", "-c", "-include", "-x"):
            next(words)
        elif not word.startswith(("-W", "-O")):
            flags.append(word)
    return flags


def is_ours(path: Path) -> bool:
    return re.match(OUR_FILES, str(path)) is not None


def reached_files(source: Path) -> set[Path]:
    """The project's files that a unit is made of."""
    found: set[Path] = set()
    waiting = [source]
    while waiting:
        for name in INCLUDE.findall(waiting.pop().read_text()):
            path = ROOT / name
            if is_ours(path) and path.is_file() and path not in found:
                found.add(path)
                waiting.append(path)
    return found | ({source} if is_ours(source) else set())


def check(unit: Unit, toolchain: bytes) -> str:
    """Returns clang-tidy's complaints about a unit, or nothing."""
    files = sorted(reached_files(unit.source))
    if not files:
        return ""
    digest = hashlib.sha256(toolchain + " ".join(unit.flags).replace(str(ROOT), "").encode())
    for path in files:
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if stamp.exists():
        return ""
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={OUR_FILES}"]
    result = subprocess.run([TIDY, *options, str(unit.source), "--", *unit.flags], capture_output=True, text=True)
    if result.returncode != 0:
        return result.stdout or result.stderr or f"{TIDY} failed on {unit.source}"
    stamp.touch()
    return ""


def generate_moc_files(build: Path, sources: list[Path]) -> None:
    folders = [source.parent.parent for source in sources if source.parent.name == "Unity"]
    targets = {folder.stem + "_autogen" for folder in folders if folder.with_name(folder.stem + "_autogen.dir").is_dir()}
    subprocess.run(["ninja", "-C", str(build), "--quiet", f"-j{os.cpu_count()}", *sorted(targets)], check=True)


def main(build: Path, parts: list[str]) -> int:
    subprocess.run(["ninja", "-C", str(build), "--quiet", "build.ninja"], check=True)
    entries = json.loads((build / "compile_commands.json").read_text())
    units = [Unit(Path(entry["file"]), portable_flags(entry["command"])) for entry in entries]
    units = [u for u in units if "_pch" not in str(u.source) and "qrc_" not in u.source.name]
    units = [u for u in units if not parts or any(part in str(u.source.relative_to(ROOT)) for part in parts)]
    if not units:
        print("No target matches.", file=sys.stderr)
        return 2
    generate_moc_files(build, [unit.source for unit in units])
    CACHE.mkdir(parents=True, exist_ok=True)
    versions = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout.split(b"Host CPU")[0]
    toolchain = versions + (ROOT / ".clang-tidy").read_bytes() + Path(__file__).read_bytes()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = [text for text in pool.map(lambda unit: check(unit, toolchain), units) if text]
    print(*complaints, f"clang-tidy: {len(units) - len(complaints)} of {len(units)} units clean", sep="\n")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
