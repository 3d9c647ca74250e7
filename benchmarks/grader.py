"""Measures the grader's speed and, given a file of labelled answers, how often it misgrades.

    python -m benchmarks.grader [answers.jsonl]

The file has one {id, accepted, answer, expect} a line; docs/grading.md explains the labels.
"""

import json
import resource
import time
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import mean
from typing import Annotated, Any

import typer

from pelleh_grading.bank import QUESTIONS_FOLDER, key_of, lesson_questions
from pelleh_grading.grader import MAX_ANSWER_LENGTH, Key, Verdict, grade, spell_out, warm_up
from pelleh_shared.course.files import files_by_lesson

SEED = 2027
Answers = Sequence[tuple[Key, str]]


def main(labelled: Annotated[Path | None, typer.Argument(exists=True)] = None) -> None:
    started = time.process_time()
    warm_up()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"warm-up {time.process_time() - started:.2f} s, process {megabytes:.0f} MB")
    if labelled:
        _accuracy([json.loads(line) for line in labelled.read_text(encoding="utf-8").splitlines()])
    for share in (0.25, 1):
        _timed(f"the bank, {share:.0%} of answers spoilt", _bank_answers(share))
    essay = Key(type="short_answer", accepted=("I have left.",), needs=(("have ... VERB_PP", "-"),))
    for length in (MAX_ANSWER_LENGTH // 4, MAX_ANSWER_LENGTH // 2, MAX_ANSWER_LENGTH):
        _timed(
            f"{length} characters of mistakes", [(essay, ("he have a apple and i dont knwo " * length)[:length])] * 20
        )


def _timed(name: str, answers: Answers) -> list[Verdict]:
    started = time.process_time()
    verdicts = [grade(key, answer) for key, answer in answers]
    print(f"{name}: {len(answers) / (time.process_time() - started):,.0f} answers a second ({len(answers)} answers)")
    return verdicts


def _bank_answers(spoilt: float) -> Answers:
    """One answer to each question, as learners type: no capitals or full stop, and sometimes a letter short."""
    random, answers = Random(SEED), []
    for key in (key_of(one) for lesson in files_by_lesson(QUESTIONS_FOLDER) for one in lesson_questions(lesson)):
        text = key.accepted[0] if key.options else random.choice(spell_out(key.accepted[0])).lower().rstrip(".")
        if random.random() < spoilt:
            cut = random.randrange(len(text) or 1)
            text = random.choice([one for one in key.options if one != text] or [text[:cut] + text[cut + 1 :]])
        answers.append((key, text))
    return answers


def _accuracy(cases: list[dict[str, Any]]) -> None:
    answers = [(Key(type="translation", accepted=(), variants=case["accepted"]), case["answer"]) for case in cases]
    graded = list(zip(cases, _timed("labelled answers", answers), strict=True))
    for half, name in enumerate(("development half", "held-out half")):
        _report(name, [pair for pair in graded if sha256(pair[0]["id"].encode()).digest()[0] % 2 == half])
    _report("all", graded)


def _report(name: str, graded: list[tuple[dict[str, Any], Verdict]]) -> None:
    def of(kind: str) -> list[Verdict]:
        return [verdict for case, verdict in graded if case["expect"] == kind]

    rates = {
        "equivalent": mean(v.status != "correct" for v in of("equivalent")),
        "misspelt": mean(v.status == "incorrect" for v in of("misspelt")),
        "ungrammatical": mean(v.status == "correct" for v in of("ungrammatical")),
        "different meaning": mean(v.status != "incorrect" for v in of("different_meaning")),
    }
    rates["mean"] = mean(rates.values())
    rates["ungrammatical sent to review"] = mean(v.needs_review for v in of("ungrammatical"))
    rates["equivalent sent to review"] = mean(v.needs_review for v in of("equivalent"))
    print(f"{name} ({len(graded)}): " + ", ".join(f"{kind} {rate:.1%}" for kind, rate in rates.items()))


if __name__ == "__main__":
    typer.run(main)
