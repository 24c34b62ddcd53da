"""Fails if a string of the sources has no Chinese translation, or one with other placeholders."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%\d", text))


def main(lupdate: str, root: Path) -> int:
    with tempfile.TemporaryDirectory() as folder:
        catalogue = shutil.copy(root / "translations/kiln_zh_CN.ts", folder)
        command = [lupdate, "-silent", "-no-obsolete", "-I", ".", "app", "core", "ui", "-ts", catalogue]
        subprocess.run(command, cwd=root, check=True, capture_output=True)
        messages = ElementTree.parse(catalogue).findall("context/message")

    faults = []
    for message in messages:
        source = message.findtext("source", "")
        translation = message.findtext("translation[@type='unfinished']")
        if translation is not None or not message.findtext("translation"):
            faults.append(f"untranslated: {source}")
        elif placeholders(source) != placeholders(message.findtext("translation", "")):
            faults.append(f"other placeholders: {source}")
    print("\n".join([*faults, f"{len(messages)} strings, {len(faults)} faults"]))
    return 1 if faults or not messages else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
