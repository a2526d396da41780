"""A stand-in for `muse serve`, which plays the scene in a JSON file and notes each request.

The scene has `sessions` (id to events), `rows` (more fields to list them with), and `faults`: what
to do in place of the next pages, each an error object, "die" or "hang". It is read for every
request, so a test can change it.
"""

import json
import sys
import time
from pathlib import Path

scene_file = Path(sys.argv[1])
requests_file = scene_file.with_suffix(".requests")


def list_sessions(scene, params):
    rows = [
        {"sessionId": name, "modelId": "muse-large-2", "firstUserPrompt": "PRIVATE PROMPT"}
        | {"updatedAt": f"2026-10-05T10:00:00.{len(events):06}Z"}
        | scene["rows"].get(name, {})
        for name, events in scene["sessions"].items()
    ]
    start = int(params.get("cursor", 0))
    following = str(start + 1) if start + 1 < len(rows) else None
    return {"result": {"sessions": rows[start : start + 1], "nextCursor": following}}


def view_page(scene, params):
    pages_asked = requests_file.read_text().count('"view/page"')
    fault = next(iter(scene["faults"][pages_asked - 1 :]), None)
    if fault == "die":
        sys.exit(1)
    if fault == "hang":
        time.sleep(600)
    if fault is not None:
        return {"error": fault}
    events = scene["sessions"][params["sessionId"]]
    cursors = [event["params"]["viewCursor"] for event in events]
    start = cursors.index(params["cursor"]) + 1 if "cursor" in params else 0
    end = start + min(params["limit"], 4)
    following = cursors[end - 1] if end < len(events) else None
    return {"result": {"events": events[start:end], "nextCursor": following}}


def initialize(scene, params):
    return {"result": {"serverInfo": {"name": "muse", "version": "1.4.24"}, "museHome": "/nowhere"}}


for line in sys.stdin:
    with requests_file.open("a") as requests:
        requests.write(line)
    request = json.loads(line)
    # More than a pipe holds, to block a client that does not drain it.
    print("noise " * 20_000, file=sys.stderr)
    if "id" in request:
        answer = {"initialize": initialize, "session/list": list_sessions, "view/page": view_page}
        reply = answer[request["method"]](json.loads(scene_file.read_text()), request["params"])
        print(json.dumps({"jsonrpc": "2.0", "method": "session/listChanged", "params": {}}))
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
