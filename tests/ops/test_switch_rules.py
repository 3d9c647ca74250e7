from pelleh_approval.switch.rules import SWITCH, Resume, ServiceResumed, Stop
from pelleh_shared.contracts.switch import Supervision
from pelleh_shared.ids import now
from tests.support.deciders import given

SUPERVISED = Supervision(supervisor="sara", daily_credit=10, requests_per_minute=600)


def test_on_trial_any_operator_resumes():
    given(SWITCH).after(Stop(now())).when(Resume("ali", 1)).then(ServiceResumed)


def test_once_there_is_a_supervisor_nobody_else_resumes():
    stopped = given(SWITCH).after(SUPERVISED, Stop(now()))
    stopped.when(Resume("ali", 2)).refused("FORBIDDEN")
    stopped.when(Resume("sara", 2)).then(ServiceResumed)


def test_a_second_stop_voids_a_waiting_card():
    given(SWITCH).after(Stop(now()), Stop(now())).when(Resume("ali", 1)).refused("APPROVAL_STALE")


def test_what_runs_cannot_be_resumed():
    given(SWITCH).when(Resume("ali", 0)).refused("NOT_STOPPED")
