"""Runs every rule over the course."""

from collections.abc import Collection, Iterator

from pelleh.course.findings import Finding, Place
from pelleh.course.giveaways import check_giveaway, check_longest_option
from pelleh.course.keys import check_key
from pelleh.course.repeats import Repeats
from pelleh.course.shape import check_shape
from pelleh.course.sources import Folders, LevelFiles, read_level
from pelleh.course.taught import Taught
from pelleh.course.texts import question_texts, teaching_texts
from pelleh.course.typography import check_typography
from pelleh_shared.course.terms import LEVELS, Level


def check_course(folders: Folders, levels: Collection[Level] = LEVELS) -> list[Finding]:
    """The findings in `levels`, by file. Lower levels are read too, for what they have used and taught."""
    repeats, taught = Repeats(), Taught()
    findings: list[Finding] = []
    for level in LEVELS[: max(map(LEVELS.index, levels)) + 1]:
        files = read_level(folders, level)
        against_earlier = [*repeats.check(files), *taught.check(files)]
        if level in levels:
            findings += sorted([*_by_itself(folders, files), *against_earlier], key=lambda found: found.place.file)
    return findings


def _by_itself(folders: Folders, level: LevelFiles) -> Iterator[Finding]:
    yield from level.faults
    yield from check_shape(level)
    for item in [item for files in level.lessons for item in files.practice] + level.bank_items:
        yield from check_key(item)
        yield from check_giveaway(item)
    yield from check_longest_option(level.bank_items, Place(folders.questions / level.level.lower()))
    texts = [text for files in level.lessons for text in teaching_texts(files)]
    for text in texts + [text for item in level.bank_items for text in question_texts(item)]:
        yield from check_typography(text)
