"""Classes by teacher, and members by class."""

from pelleh_shared.messages import Event, Model
from pelleh_shared.store.views import View


class ClassCreated(Event):
    class_id: str
    teacher_id: str


class ClassJoined(Event):
    class_id: str


class ClassRow(Model):
    class_id: str
    teacher_id: str


class MemberRow(Model):
    class_id: str


CLASSES = View(
    name="classes",
    category="class",
    events=(ClassCreated,),
    row=ClassRow,
    evolve=lambda _, event, *__: ClassRow(class_id=event.class_id, teacher_id=event.teacher_id),
    clear=lambda row: {"teacher_id": row.teacher_id},
    indexes=(("teacher_id",),),
    eager=True,
)
MEMBERS = View(
    name="members",
    category="member",
    events=(ClassJoined,),
    row=MemberRow,
    evolve=lambda _, event, *__: MemberRow(class_id=event.class_id),
    keys=lambda event: (event.class_id,),
    eager=True,
)
