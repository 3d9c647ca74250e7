"""The service worker, which has to be served from the root to cover every page."""

import hashlib
import json
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Response

STATIC = Path(__file__).parent / "static"
WORKER = STATIC / "worker.js"

router = APIRouter()


@router.get("/worker.js")
def service_worker() -> Response:
    return Response(_worker(), media_type="text/javascript")


@cache
def _worker() -> str:
    """Any change to a static file changes the worker's text, which is what makes a browser update."""
    files = sorted(path for path in STATIC.rglob("*") if path.suffix in (".css", ".js", ".woff2", ".svg", ".html"))
    version = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]
    assets = [f"/static/{path.relative_to(STATIC).as_posix()}" for path in files if path != WORKER]
    return f"const VERSION = {json.dumps(version)};\nconst ASSETS = {json.dumps(assets)};\n{WORKER.read_text('utf-8')}"
