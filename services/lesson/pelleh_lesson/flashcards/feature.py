"""The deck's handlers as one feature."""

from pelleh_lesson.flashcards import browsing, due, from_lessons, keeping, reviewing
from pelleh_shared.runtime.feature import Feature

feature = Feature.combine(keeping.feature, browsing.feature, reviewing.feature, due.feature, from_lessons.feature)
