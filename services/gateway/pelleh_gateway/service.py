"""Gateway: the HTTP API and the pages. It holds accounts, and no learning rule."""

from pelleh_gateway import health
from pelleh_gateway.accounts import api as accounts_api
from pelleh_gateway.accounts import directory
from pelleh_gateway.accounts import pages as accounts_pages
from pelleh_gateway.accounts import search as accounts_search
from pelleh_gateway.actions import api as actions_api
from pelleh_gateway.assistant import admin as assistant_admin
from pelleh_gateway.assistant import api as assistant_api
from pelleh_gateway.assistant import chats
from pelleh_gateway.assistant import pages as assistant_pages
from pelleh_gateway.audit import api as audit_api
from pelleh_gateway.audit import pages as audit_pages
from pelleh_gateway.cards import api as cards_api
from pelleh_gateway.cards import pages as cards_pages
from pelleh_gateway.classes import api as classes_api
from pelleh_gateway.classes import assignment_pages, exam_pages
from pelleh_gateway.classes import pages as classes_pages
from pelleh_gateway.course import api as course_api
from pelleh_gateway.course import pages as course_pages
from pelleh_gateway.flashcards import api as flashcards_api
from pelleh_gateway.flashcards import file_pages as flashcard_files
from pelleh_gateway.flashcards import pages as flashcards_pages
from pelleh_gateway.flashcards import store as flashcard_store
from pelleh_gateway.internal import feed, progress_store
from pelleh_gateway.listening import api as listening_api
from pelleh_gateway.listening import pages as listening_pages
from pelleh_gateway.model import api as model_api
from pelleh_gateway.model import consent, drafting, orders
from pelleh_gateway.model import pages as model_pages
from pelleh_gateway.ops import api as ops_api
from pelleh_gateway.ops import incidents, report, stopping
from pelleh_gateway.ops import pages as ops_pages
from pelleh_gateway.placement import api as placement_api
from pelleh_gateway.placement import pages as placement_pages
from pelleh_gateway.privacy import api as privacy_api
from pelleh_gateway.privacy import pages as privacy_pages
from pelleh_gateway.reminders import api as reminders_api
from pelleh_gateway.reminders import pages as reminders_pages
from pelleh_gateway.reviews import api as reviews_api
from pelleh_gateway.reviews import pages as reviews_pages
from pelleh_gateway.study import api as study_api
from pelleh_gateway.study import pages as study_pages
from pelleh_gateway.study import plan_pages
from pelleh_gateway.today import pages as today_pages
from pelleh_gateway.web import installing
from pelleh_gateway.writing import api as writing_api
from pelleh_gateway.writing import pages as writing_pages
from pelleh_shared.runtime.feature import Feature

FEATURES = Feature.combine(
    directory.feature,
    accounts_search.feature,
    chats.feature,
    stopping.feature,
    incidents.feature,
    report.feature,
    consent.feature,
    orders.feature,
    drafting.feature,
)

API = (
    health.router,
    actions_api.router,
    study_api.router,
    placement_api.router,
    course_api.router,
    flashcards_api.router,
    flashcards_api.uploads,
    flashcard_store.router,
    reviews_api.router,
    writing_api.router,
    model_api.router,
    classes_api.router,
    classes_api.uploads,
    cards_api.router,
    ops_api.router,
    feed.router,
    progress_store.router,
    privacy_api.router,
    audit_api.router,
    accounts_api.router,
    assistant_api.router,
    today_pages.api,
    reminders_api.router,
    listening_api.router,
    listening_api.uploads,
    assistant_admin.api,
)

PAGES = (
    study_pages.router,
    plan_pages.router,
    placement_pages.router,
    course_pages.router,
    flashcards_pages.router,
    flashcard_files.router,
    flashcard_files.uploads,
    reviews_pages.router,
    writing_pages.router,
    model_pages.router,
    classes_pages.router,
    classes_pages.uploads,
    assignment_pages.router,
    exam_pages.router,
    assistant_pages.router,
    assistant_admin.pages,
    cards_pages.router,
    ops_pages.router,
    privacy_pages.router,
    audit_pages.router,
    accounts_pages.router,
    today_pages.router,
    reminders_pages.router,
    installing.router,
    listening_pages.router,
    listening_pages.uploads,
)
