"""Holds the translations against the strings in the code.

Usage: translations.py check    fails on a string that is missing, left over, or has other placeholders
       translations.py update   adds new strings to the .ts files as unfinished, and drops those that are gone
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
PLACEHOLDER = re.compile(r"%L?(?:\d+|n)")


def extract(catalogues: list[Path], *options: str) -> None:
    with tempfile.TemporaryDirectory() as mirror:
        for source in (path for folder in ("app/gui", "core", "widgets") for path in (ROOT / folder).rglob("*")):
            if source.suffix in (".cpp", ".h"):
                copy = mirror / source.relative_to(ROOT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                # lupdate can take a "std::" before a function for that function's class.
                copy.write_bytes(source.read_bytes().replace(b"std::", b""))
        command = [LUPDATE, "-silent", "-locations", "none", "-extensions", "cpp,h", "-tr-function-alias", "tr+=trNoop"]
        command += ["-I", mirror, *options, mirror]
        for catalogue in catalogues:
            # The code is in English, so that language needs only its plural forms.
            only = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
            result = subprocess.run([*command, *only, "-ts", catalogue], capture_output=True, text=True, check=True)
            # Such as a tr() whose class it cannot tell, which would never be translated.
            if result.stderr:
                sys.exit(result.stderr)


def complaint_about(message: ElementTree.Element) -> str:
    translation = message.find("translation")
    assert translation is not None
    forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
    if translation.get("type") in ("vanished", "obsolete"):
        return "no longer in the code"
    if translation.get("type") == "unfinished" or not all(forms):
        return "not translated"
    wanted = set(PLACEHOLDER.findall(message.findtext("source", "")))
    return "" if all(set(PLACEHOLDER.findall(form)) == wanted for form in forms) else "other placeholders"


def check(catalogues: list[Path]) -> int:
    faults = 0
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(catalogue, folder)) for catalogue in catalogues]
        extract(copies)
        for copy in copies:
            messages = list(ElementTree.parse(copy).iter("message"))
            for message in messages:
                if complaint := complaint_about(message):
                    print(f"{copy.name}: {complaint}: {message.findtext('source')!r}")
                    faults += 1
            print(f"{copy.name}: {len(messages)} strings")
    if faults:
        print("Run ./dev translate, then fill in what is unfinished.")
    return 1 if faults or not catalogues else 0


if __name__ == "__main__":
    found = sorted((ROOT / "translations").glob("*.ts"))
    if sys.argv[1:] == ["update"]:
        extract(found, "-no-obsolete")
    else:
        sys.exit(check(found))
