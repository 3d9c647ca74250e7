"""Lesson: a learner's plan, their way through the course, and their progress."""

from pelleh_lesson import activity, curriculum, progress, ratings, sources, words
from pelleh_lesson.classes import handlers as classes
from pelleh_lesson.flashcards import feature as flashcards
from pelleh_lesson.lessons import generated, rereading
from pelleh_lesson.lessons import handlers as lessons
from pelleh_lesson.level_tests import handlers as level_tests
from pelleh_lesson.listening import handlers as listening
from pelleh_lesson.plans import handlers as plans
from pelleh_lesson.quizzes import handlers as quizzes
from pelleh_lesson.quizzes import mistakes
from pelleh_lesson.reminders import firing, webhook
from pelleh_lesson.reminders import handlers as reminders
from pelleh_shared.runtime.feature import Feature

FEATURES = Feature.combine(
    plans.feature,
    # Before lessons and quizzes, so the cards are there by the time a lesson or a result is shown.
    flashcards.feature,
    words.feature,
    lessons.feature,
    rereading.feature,
    level_tests.feature,
    quizzes.feature,
    mistakes.feature,
    progress.feature,
    classes.feature,
    curriculum.feature,
    sources.feature,
    generated.feature,
    reminders.feature,
    firing.feature,
    webhook.feature,
    activity.feature,
    listening.feature,
    ratings.feature,
)
