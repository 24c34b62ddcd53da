#!/usr/bin/env python3
"""Records what a driver says to each of cases/cases.json: record.py KILN_CLI DEVICE > recorded/NAME.json

In place of DEVICE, --target=ID records a target.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

CASES = Path(__file__).parent / "cases"


def build(cli: str, device: str, case: dict[str, Any]) -> dict[str, Any]:
    command = [cli, "build", case["source"], "--json", "--no-cache"]
    command.append(device if device.startswith("--target=") else "--device=" + device)
    command.append("--options=" + case.get("options", ""))
    command += [f"--header={name}={file}" for name, file in case.get("headers", {}).items()]
    return json.loads(subprocess.run(command, cwd=CASES, stdout=subprocess.PIPE, check=False).stdout)["builds"][0]


def main() -> None:
    cli, device = str(Path(sys.argv[1]).resolve()), sys.argv[2]
    recording: dict[str, Any] = {"cases": {}}
    for name, case in json.loads((CASES / "cases.json").read_text()).items():
        result = build(cli, device, case)
        recording["device"] = {key: result["device"][key] for key in ("name", "platform", "driverVersion")}
        stages = [{key: stage[key] for key in ("stage", "succeeded", "errorCode", "log")} for stage in result["stages"]]
        recording["cases"][name] = {"status": result["status"], "stages": stages}
    print(json.dumps(recording, indent=1, ensure_ascii=False))


if __name__ == "__main__":
    main()
