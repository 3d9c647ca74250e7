"""An internal gateway starts a lesson for one of its users, and reads that user's events.

TOKEN=$(pelleh token my-gateway --role service --can-confirm)
python docs/examples/internal_gateway.py http://127.0.0.1:8400 "$TOKEN" student-17
"""

import sys
import time
from urllib.parse import quote
from uuid import uuid4

import httpx

address, token, user_id = sys.argv[1:]
pelleh = httpx.Client(base_url=address, headers={"Authorization": f"Bearer {token}"}, timeout=30, trust_env=False)


def act(action, **fields):
    """Under one key, a retry cannot do the work twice."""
    headers = {"Idempotency-Key": str(uuid4()), "X-Request-Id": str(uuid4())}
    for _ in range(5):
        answer = pelleh.post("/v1/actions", json={"action": action, "user_id": user_id, **fields}, headers=headers)
        if answer.status_code not in (202, 503):
            return answer.raise_for_status().json()
        time.sleep(2)
    raise TimeoutError(answer.json()["message"])


preferences = {"dialect": "british", "focus": ["speaking"]}
step = act("start_lesson", current_level="A1", goal="سفر", daily_minutes=20, preferences=preferences)
if step["status"] == "approval_required":
    # Show the preview, and confirm only when the learner says yes.
    print(step["approval"]["preview_fa"])
    act("approve", approval_id=step["approval"]["approval_id"], approved=True)
    step = act("start_lesson")
print("lesson:", step["lesson"]["title"])

position, more = {}, True
while more:
    page = (
        pelleh.get("/v1/events", params=position, headers={"X-Pelleh-User": quote(user_id)}).raise_for_status().json()
    )
    for event in page["events"]:
        print("event:", event["type"])
    position, more = {"after": page["cursor"]}, page["more"]
