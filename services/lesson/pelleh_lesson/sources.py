"""Search words for the course's objectives, and the web sources that a lesson lists. No learner's text is in either."""

import asyncio
import logging
from functools import cache, partial

from cachetools import TLRUCache

from pelleh_lesson.course import lesson_ids, outline, subject_of
from pelleh_lesson.curriculum import search_course
from pelleh_lesson.lessons.rules import LESSON
from pelleh_shared.contracts.curriculum import SearchCourse
from pelleh_shared.contracts.lessons import ServedLesson
from pelleh_shared.contracts.sources import Citation, GetKeywords, Keywords, Sources
from pelleh_shared.runtime.context import Context
from pelleh_shared.runtime.feature import Feature
from pelleh_shared.sources.search import search, unless_stopped
from pelleh_shared.sources.settings import search_settings
from pelleh_shared.text.naming import words

logger = logging.getLogger(__name__)

LESSON_WAITS_SECONDS = 1
FRESH_SECONDS = 24 * 3600
FAILED_SECONDS = 300
MOST_KEYWORDS = 8
SOURCES_LISTED = 3

feature = Feature()

_searching: dict[str, asyncio.Task[Sources]] = {}
_found: TLRUCache[str, Sources] = TLRUCache(
    1000, lambda _, found, at: at + (FRESH_SECONDS if found.results else FAILED_SECONDS)
)


@feature.answers(GetKeywords)
async def get_keywords(context: Context, request: GetKeywords) -> Keywords:
    if not request.topic:
        reached = (await context.load(LESSON, context.person)).lesson_id
        return Keywords(
            text=_keywords(subject_of(reached), request.level) if reached and reached in lesson_ids() else ""
        )
    known = [word for word in dict.fromkeys(words(request.topic)) if {word, word.removesuffix("s")} & _vocabulary()]
    if known:
        return Keywords(text=_keywords(" ".join(known[:MOST_KEYWORDS]), request.level))
    units = (await search_course(context, SearchCourse(topic=request.topic))).units
    return Keywords(text=_keywords(subject_of(units[0].id), request.level) if units else "")


async def with_sources(context: Context, served: ServedLesson) -> ServedLesson:
    """A slow search goes on in the background, and the lesson comes without it this time."""
    if served.kind == "level_test":
        return served
    settings, keywords = search_settings(), _keywords(subject_of(served.course_lesson_id), served.level)
    if settings.url and keywords not in _found and keywords not in _searching:
        searching = search(settings, keywords, most=SOURCES_LISTED, admit=unless_stopped(context.ask))
        _searching[keywords] = task = asyncio.create_task(searching)
        task.add_done_callback(partial(_remember, keywords))
        await asyncio.wait([task], timeout=LESSON_WAITS_SECONDS)
    if not (found := _found.get(keywords)):
        return served
    cited = tuple(Citation(title=one.title, url=one.url, accessed_at=one.accessed_at) for one in found.results)
    return served.but(sources=cited, sources_label=found.label)


def _remember(keywords: str, task: asyncio.Task[Sources]) -> None:
    del _searching[keywords]
    if not (task.cancelled() or task.exception()):
        _found[keywords] = found = task.result()
        if found.status == "failed":
            logger.warning("the search for a lesson's sources failed: %s", found.error_code)


def _keywords(subject: str, level: str | None) -> str:
    return " ".join(filter(None, (subject, "English", level)))


@cache
def _vocabulary() -> frozenset[str]:
    terms = [*map(subject_of, lesson_ids()), *(term for one in outline() for term in (*one.topics, *one.skills))]
    return frozenset(" ".join(terms).replace("-", " ").split())
