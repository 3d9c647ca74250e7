"""What a search shows of an event. An event that is not listed here shows its envelope and nothing else."""

from pydantic.alias_generators import to_pascal, to_snake

from pelleh_shared.messages import Json

_RESULT = ("delivery_id", "lesson_id", "score", "passing_score", "passed", "grader_version", "previous_score")

SHOWN: dict[str, tuple[str, ...]] = {
    "ApprovalRequested": ("card_id", "kind", "expires_at"),
    "ApprovalGranted": ("card_id", "command"),
    "ApprovalSettled": ("applied",),
    "GrantSettled": ("card_id", "applied"),
    "LessonRequested": ("delivery_id", "lesson_id", "failures"),
    "LessonAdvanced": ("lesson_id",),
    "QuizPrepared": ("delivery_id", "lesson_id", "passing_score"),
    "QuizGraded": _RESULT,
    "QuizRegraded": _RESULT,
    "ExamGraded": ("exam_id", "class_id", "score", "passing_score", "grader_version", "revised"),
    "IncidentRaised": ("incident",),
    "SupervisionRecorded": ("supervision",),
    "RolesSet": ("roles",),
    "RequestReceived": ("route", "count"),
    "RequestCompleted": ("route", "count"),
    "RequestFailed": ("route", "code", "status", "count"),
    "ToolRetry": ("route", "code"),
    "SourceLookupUnavailable": ("route", "code"),
    "ToolRunLogged": ("run",),
    "AuditRead": ("route", "about"),
    "ErasureOrdered": ("receipt_id", "person"),
    "PersonErased": ("removed",),
    "RawTextExpired": ("day",),
    "LedgerRestored": ("backup_at", "restored_head", "abandoned_head", "erasures_kept"),
}

# Other names by which a type may be asked for.
_ALIASES = {"lesson_created": ("LessonReady",), "approval_resolved": ("ApprovalGranted", "ApprovalRejected")}


def types_named(typed: str) -> tuple[str, ...]:
    name = typed.lower() if typed.isupper() else to_snake(typed)
    return _ALIASES.get(name, (to_pascal(name),))


def disclosed(event_type: str, body: Json) -> Json:
    return {field: body[field] for field in SHOWN.get(event_type, ()) if field in body}
