"""Renders pages. `study/lesson.html` is the file `study/templates/lesson.html`."""

from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from pelleh_gateway.model.settings import PRICE, model_settings
from pelleh_gateway.ops.stopping import watch
from pelleh_gateway.web import corrections, direction
from pelleh_gateway.web.wording import MASKED_NOTICE
from pelleh_shared.course import names
from pelleh_shared.text.days import jalali, study_day
from pelleh_shared.text.masking import MASK
from pelleh_shared.text.moments import jalali_moment, next_week
from pelleh_shared.text.persian import persian_digits

_FOLDERS = Path(__file__).parent.parent.glob("*/templates")


def _day(moment: datetime, zone: str = "Asia/Tehran") -> str:
    return jalali(study_day(moment, zone))


def _moment(moment: datetime, zone: str = "Asia/Tehran") -> str:
    local = moment.astimezone(ZoneInfo(zone))
    return f"{jalali(local.date())}، {persian_digits(f'{local:%H:%M:%S}')}"


templates = Environment(
    loader=PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in _FOLDERS}),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters |= {"fa": persian_digits, "day": _day, "inline": direction.inline, "prose": direction.prose}
templates.filters["moment"] = _moment
templates.filters["marked"] = corrections.marked
templates.filters["deadline"], templates.globals["next_week"] = jalali_moment, next_week
templates.filters["jalali"] = jalali
templates.globals |= {"has_model": lambda: model_settings().url is not None, "MODEL_PRICE": PRICE}
templates.tests["english"] = direction.is_english
templates.globals |= {"switch": watch, "names": names, "MASK": MASK, "MASKED_NOTICE": MASKED_NOTICE}


def render(request: Request, template: str, *, status: int = 200, **values: Any) -> HTMLResponse:
    """A request from our own script gets the page's content without the frame around it."""
    frame = {
        "user": getattr(request.state, "user", None),
        "path": request.url.path,
        "layout": "web/fragment.html" if "x-fragment" in request.headers else "web/page.html",
    }
    return HTMLResponse(templates.get_template(template).render(frame | values), status)


def see(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)
