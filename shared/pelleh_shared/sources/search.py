"""Asks SearXNG, and keeps only https pages of allowed publishers. A failed search is a result too."""

import posixpath
import re
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import httpx
from pydantic import HttpUrl, ValidationError

from pelleh_shared.contracts.audit import RequestNote
from pelleh_shared.contracts.sources import Source, Sources
from pelleh_shared.contracts.switch import STOPPED, GetSwitch, Switch
from pelleh_shared.ids import now
from pelleh_shared.messages import Model
from pelleh_shared.outside import Admit, OutsideError, Patience, fetch
from pelleh_shared.refusal import Problem
from pelleh_shared.runtime.notes import notes
from pelleh_shared.sources.conflicts import conflicts_among
from pelleh_shared.sources.settings import SearchSettings

TOOL = "search_learning_sources"
MOST_READ = 100
TITLE_CHARACTERS = 150
SNIPPET_CHARACTERS = 300

NOT_ALLOWED = Problem("INVALID_INPUT", 422, "فقط در این دامنه‌ها جست‌وجو می‌شود: {allowed}")


class _Page(Model):
    results: list[Any]
    unresponsive_engines: list[Any] = []


class _Hit(Model):
    url: HttpUrl
    title: str
    content: str | None = None


async def search(
    settings: SearchSettings, keywords: str, domains: Sequence[str] = (), most: int = 5, admit: Admit | None = None
) -> Sources:
    sites = _sites(settings, domains)
    if settings.url is None:
        return Sources(status="failed", error_code="TOOL_UNAVAILABLE")
    if not keywords:
        return Sources(status="failed", error_code="OUTSIDE_THE_COURSE")
    try:
        page = await _page(settings, f"{keywords} ({' OR '.join(f'site:{site}' for site in sites)})", admit)
    except OutsideError as error:
        notes.add(RequestNote(kind="source_lookup_unavailable", route=TOOL, code=error.cause, at=now()))
        return Sources(status="failed", error_code=error.cause, searched_for=keywords)
    rank = list(sites.values())
    unique = {source.url: source for source in _allowed(page.results[:MOST_READ], sites)}
    results = tuple(sorted(list(unique.values())[:most], key=lambda source: rank.index(source.publisher)))
    found = Sources(results=results, status="ok", conflicts=conflicts_among(results), searched_for=keywords)
    if page.unresponsive_engines:
        found = found.but(status="partial" if results else "failed", error_code="ENGINES_UNRESPONSIVE")
    return found.but(label="") if results else found


def unless_stopped(ask: Callable[[GetSwitch], Awaitable[Switch]]) -> Admit:
    async def admit() -> None:
        if (await ask(GetSwitch())).stopped_at:
            raise STOPPED()

    return admit


def _sites(settings: SearchSettings, domains: Sequence[str]) -> dict[str, str]:
    wanted = {re.sub(r"^(?:https://)?(?:www\.)?", "", domain.strip().lower()).partition("/")[0] for domain in domains}
    hosts = {site: site.partition("/")[0] for site in settings.publishers}
    if not wanted <= set(hosts.values()):
        raise NOT_ALLOWED(allowed="، ".join(hosts.values()))
    return {site: name for site, name in settings.publishers.items() if not wanted or hosts[site] in wanted}


async def _page(settings: SearchSettings, query: str, admit: Admit | None) -> _Page:
    asked = {"q": query, "format": "json", "language": "en", "safesearch": "2"}
    request = httpx.Request("GET", f"{str(settings.url).rstrip('/')}/search", params=asked)
    patience = Patience(settings.seconds, settings.seconds)
    for _ in range(2):
        with suppress(ValidationError):
            return _Page.model_validate_json(await fetch(TOOL, request, patience, admit))
    raise OutsideError("INVALID_OUTPUT")


def _allowed(hits: list[Any], sites: dict[str, str]) -> Iterator[Source]:
    for given in hits:
        with suppress(ValidationError):
            hit = _Hit.model_validate(given)
            publisher = next((name for site, name in sites.items() if _is_on(hit.url, site)), None)
            if publisher and hit.title.strip():
                yield Source(
                    title=" ".join(hit.title.split())[:TITLE_CHARACTERS],
                    url=str(hit.url),
                    publisher=publisher,
                    snippet=" ".join((hit.content or "").split())[:SNIPPET_CHARACTERS],
                    accessed_at=now().date(),
                )


def _is_on(url: HttpUrl, site: str) -> bool:
    domain, _, folder = site.partition("/")
    plain = url.scheme == "https" and url.port == 443 and not (url.username or url.password)
    return (
        plain and f".{url.host}".endswith(f".{domain}") and f"{url.path}/".startswith(posixpath.join("/", folder, ""))
    )
