"""Generated from the registry: every tool is asked for in Persian by each of its roles, and refused to the others."""

from types import SimpleNamespace

import pytest

from pelleh_gateway.assistant.execution import execute
from pelleh_gateway.assistant.turn import ToolCall
from pelleh_shared.tools.registry import TOOLS
from pelleh_shared.tools.wording import catalogue
from tests.support.chats import Chat, calls, grant
from tests.support.classes import Room, sit
from tests.support.people import ok
from tests.support.stack import eventually

ROLES = ("learner", "teacher", "operator", "auditor")
CLASS = "نیلوفر آبی"
PUPIL = "پرستو دانشور"

# By tool, or by tool and role: the request, and what the reply (or, for a write, its card) must say.
# A tool that is not listed is asked for with its first example.
ASKED = {
    "class_list": ("کلاس‌هایم را نشان بده", CLASS),
    "learner_find": ("زبان‌آموز پرستو را پیدا کن", PUPIL),
    "group_list": (f"گروه‌های کلاس {CLASS} را نشان بده", "کوشا"),
    "teacher_list": ("معلم {teacher} را پیدا کن", "{teacher}"),
    "curriculum_search": ("درسی دربارهٔ present perfect هست؟", "a2-17"),
    "progress_get": ("پیشرفتم را نشان بده", "۹۰"),
    "progress_get teacher": ("پیشرفت پرستو چطور است", "۹۰"),
    "roadmap_get": ("نقشهٔ راهم را نشان بده", "A1"),
    "roadmap_get teacher": ("نقشهٔ راه پرستو را نشان بده", "A1"),
    "lesson_get": ("متن درس a1-03 را بده", "a1-03"),
    "lesson_summarize": ("درس a1-03 را خلاصه کن", "am"),
    "attempt_explain": ("چرا پرستو این نمره را گرفت؟", "۹۰"),
    "attempt_explain learner": ("چرا این نمره را گرفتم؟", "پرسش ۱"),
    "mistakes_list teacher": ("اشتباه‌های پرستو را نشان بده", ""),
    "flashcards_list": ("فلش‌کارت‌هایم را نشان بده", "حواصیل"),
    "word_lookup": ("معنی weather چیست؟", "هوا"),
    "writing_check": ("این جمله را بررسی کن: He go to school every day.", "goes"),
    "search_learning_sources": ("منبع معتبری دربارهٔ conditionals پیدا کن", "بدون منبع وب تأییدشده"),
    "question_generate": ("برای درس a2-03 سؤال تولید کن", "مدلی تنظیم نکرده"),
    "reminder_list": ("یادآورهایم را نشان بده", "۲۰:۰۰"),
    "assignment_list": ("چه تکلیفی دارم", CLASS),
    "assignment_list teacher": ("کی تکلیفشو نداده؟", PUPIL),
    "exam_list": ("امتحان‌های کلاس را نشان بده", "میان‌ترم"),
    "usage_get": ("اعتبارم چقدر است؟", "واحد"),
    "roadmap_set": ("انگلیسی یادم بده؛ سطحم A2 است، روزی ۲۰ دقیقه، آمریکایی، برای سفر", "۲۰"),
    "plan_change": ("لهجه‌مو بریتیش کن", "بریتانیایی"),
    "flashcards_save": ("یک کارت برای umbrella با معنی چتر بساز", "چتر"),
    "flashcards_delete": ("کارت heron را حذف کن", "۱"),
    "reminder_set": ("هر روز ساعت ۷ صبح مرور را یادآوری کن", "۰۷:۰۰"),
    "grade_appeal": ("به تصحیح پرسش ۱ اعتراض دارم", ""),
    "class_membership_set": ("می‌خواهم از کلاس خارج شوم", CLASS),
    "class_membership_set teacher": ("کامران را به کلاس دعوت کن", "کامران"),
    "data_export teacher": (f"دفتر نمرهٔ کلاس {CLASS} را اکسل کن", CLASS),
    "class_report": (f"گزارش کلاس {CLASS} را بده", CLASS),
    "review_queue": ("اعتراضی هست؟", "(اعتراض)"),
    "exam_analysis": ("امتحان میان‌ترم را تحلیل کن", "هزینه: ۵ واحد"),
    "class_create": ("یک کلاس به نام دهم تجربی بساز", "دهم تجربی"),
    "class_create operator": ("یک کلاس به نام یازدهم برای {teacher} بساز", "یازدهم"),
    "group_set": (f"در کلاس {CLASS} پرستو را به گروه ستاره اضافه کن", "ستاره"),
    "assignment_set": (f"درس a1-05 را تا فردا به کلاس {CLASS} تکلیف بده", CLASS),
    "grade_override": ("اعتراض را بپذیر چون هم‌معناست", "هم‌معناست"),
    "announcement_send": (f"به کلاس {CLASS} اعلام کن: فردا کتاب بیاورید", "فردا کتاب بیاورید"),
    "audit_search": ("رویدادهای پرستو را نشان بده", "ردیابی"),
    "state_replay": ("رویدادهای پرستو را بازپخش کن", "برابر با وضعیت زنده"),
    "approval_reconcile": ("اثرهای بدون کارت تأیید را پیدا کن", "وارسی"),
    "tool_permission_set": ("سقف ساعتی ابزار word_lookup را ۱۲۰ کن", "۱۲۰"),
    "budget_set": ("به پرستو دانشور ۱۰ واحد اعتبار اضافه کن", PUPIL),
}
WITHOUT_A_PLAN = ("roadmap_set", "placement_start", "data_delete")
NEEDS_A_MODEL = "question_generate"  # tests/model runs it with one.
STOPS_THE_SHARED_STACK = "service_pause_set"


@pytest.fixture(scope="module")
async def school(people, operator):
    teacher = await people("teacher", name="فرزانه نیک‌پی")
    room = Room(people, teacher, await teacher.post("/v1/classes", {"name": CLASS}))
    await teacher.post(f"{room.url}/groups", {"name": "کوشا"})
    pupil = await room.join(PUPIL, learner=await people(name=PUPIL))
    await room.assign()
    exam = await room.schedule()
    await sit(pupil, exam)
    await teacher.post(f"{exam}/close")
    await study(pupil)
    await Chat(pupil).do("به تصحیح پرسش ۱ اعتراض دارم")
    await grant(operator, teacher, credit=100)
    await eventually(lambda: has_cases(teacher))
    auditor = await people("auditor")
    return SimpleNamespace(room=room, learner=pupil, teacher=teacher, operator=operator, auditor=auditor)


async def study(learner):
    await learner.submit(await learner.begin(), wrong=1)
    await Chat(learner).do("کارت جدید: heron = حواصیل")
    await Chat(learner).do("هر روز ساعت ۸ شب درس را یادآوری کن")


async def has_cases(teacher):
    return (await teacher.get("/v1/reviews"))["cases"]


async def asker(people, school, tool, role):
    """A learner who writes is a new one, so that no case depends on another."""
    if role != "learner" or tool.kind == "read":
        return getattr(school, role)
    learner = await people()
    if tool.name == "class_membership_set":
        await school.room.join("رهگذر", learner=learner)
    elif tool.name not in WITHOUT_A_PLAN:
        await study(learner)
    return learner


def reads_first(case):
    return TOOLS[case[0]].kind, case[0] == "class_create"


CASES = sorted(((name, role) for name in TOOLS for role in ROLES), key=reads_first)


@pytest.mark.parametrize(("name", "role"), CASES)
async def test_a_tool_works_for_its_roles_and_for_no_other(people, school, turn_of, name, role):
    tool = TOOLS[name]
    if role not in tool.roles:
        step, _ = await execute(await turn_of(getattr(school, role)), ToolCall(name=name))
        assert (step.status, step.output["code"]) == ("error", "TOOL_UNAVAILABLE")
        return
    asked = ASKED.get(f"{name} {role}") or ASKED.get(name) or (catalogue()[name].examples.splitlines()[0], "")
    request, expected = (text.format(teacher=school.teacher.name) for text in asked)
    chat = Chat(await asker(people, school, tool, role))
    reply = await chat.say(request)
    if name == NEEDS_A_MODEL:
        assert (calls(reply), expected in reply["text"]) == ([(name, "error")], True)
        return
    assert calls(reply)[-1:] == [(name, "ok" if tool.kind == "read" else "approval_required")], reply["text"]
    told = reply["text"] if tool.kind == "read" else reply["approval"]["preview_fa"]
    assert expected in told
    assert not told.isascii()
    if tool.kind == "write":
        confirmed = name != STOPS_THE_SHARED_STACK
        resolved = ok(await chat.press(reply, confirmed))
        assert resolved["approval"]["status"] == ("approved" if confirmed else "rejected")


def test_an_auditor_has_no_tool_that_writes():
    assert [tool.name for tool in TOOLS.values() if tool.kind == "write" and "auditor" in tool.roles] == []
