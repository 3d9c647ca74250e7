import json

from typer.testing import CliRunner

from pelleh.cli import app


def described(interface):
    return json.loads(CliRunner().invoke(app, ["describe", interface], catch_exceptions=False).stdout)


def test_asyncapi_names_each_message_with_its_subject_and_schema():
    bus = described("asyncapi")
    assert bus["channels"]["grading:QuizSubmitted"]["address"] == "commits.*.grading.*"
    assert bus["channels"]["lesson:SubmitQuiz"]["address"] == "ask.*.lesson"
    assert "answers" in bus["components"]["schemas"]["SubmitQuiz"]["properties"]


async def test_openapi_is_served_as_it_is_printed(people):
    served = (await people.http.get("/openapi.json")).json()
    assert "/v1/actions" in served["paths"]
    assert served == described("openapi")
