"""A small sound course, in which each test plants one fault."""

import pytest
import yaml

from pelleh.course.check import check_course
from pelleh.course.sources import Folders
from pelleh_shared.course.terms import LEVELS

WHY = "فاعل مفرد است."


def choose(room, topic):
    return {
        "topic": topic,
        "choose": f"Sara ___ in {room}.",
        "options": "is | are | am | be",
        "answer": "is",
        "why": WHY,
    }


def method(kind, name):
    return {
        "kind": kind,
        "explanation": "با `he` و `she` فعل `is` می‌آید.",
        "examples": "".join(f"She is at gate {name}{n}. = او دم در است.\n" for n in range(6)),
        "practice": [{"fill": f"Ali ___ on bus {name}{n}.", "answer": "is", "why": WHY} for n in range(4)],
        "summary": "برای یک نفر `is` بگویید.",
    }


def lesson(name):
    return {
        "title": "او هست",
        "stage": "آشنایی",
        "objective": "می‌توانم بگویم کسی کجاست.",
        "topics": {"be": "فعل `be`", "jobs": "شغل‌ها"},
        "skills": ["grammar"],
        "goals": ["everyday"],
        "methods": [method("rule", f"{name}r"), method("discovery", f"{name}d")],
        "mistakes": "".join(f"He at desk {name}{n}. = He is at desk {name}{n}. = فعل لازم است.\n" for n in range(3)),
        "flashcards": "".join(f"word {name}{n} = واژه = This is word {name}{n}.\n" for n in range(10)),
    }


def quiz(name):
    return [
        {"topic": "be", "fill": f"Reza ___ in hall {name}.", "answer": "is", "why": WHY},
        {
            "topic": "jobs",
            "translate": f"او رانندهٔ `{name}` است.",
            "answer": f"(He|She) <is> driver {name}.",
            "why": WHY,
        },
        {
            "topic": "jobs",
            "write": f"شغل خود را به `{name}` بگویید.",
            "needs": "I am (a|an) = جمله با `I am a`",
            "answer": ["I am a student.", "I am an engineer."],
            "why": WHY,
        },
        *(choose(f"room {name}{n}", "be") for n in range(27)),
    ]


class Draft:
    """One lesson in each of A1 and A2, with their pools. Edit the attributes, then ask for the findings."""

    def __init__(self, root):
        self.folders = Folders(root / "lessons", root / "questions", root / "pools")
        self.files = {}
        for level in ("a1", "a2"):
            self.files[f"lessons/{level}/01-be.yaml"] = lesson(level)
            self.files[f"questions/{level}/01-be.yaml"] = {"questions": quiz(level)}
            for pool, size in {"placement": 24, "level-test": 40, "exam": 30}.items():
                questions = [choose(f"{pool} {level}{n}", f"{level}-01") for n in range(size)]
                self.files[f"pools/{level}/{pool}.yaml"] = {"questions": questions}
        self.lesson = self.files["lessons/a1/01-be.yaml"]
        self.questions = self.files["questions/a1/01-be.yaml"]["questions"]

    def ask(self, **written):
        self.questions.append({"topic": "be", "why": WHY} | written)

    def findings(self, levels=LEVELS):
        for name, content in self.files.items():
            path = self.folders.lessons.parent / name
            path.parent.mkdir(parents=True, exist_ok=True)
            text = content if isinstance(content, str) else yaml.dump(content, Dumper=yaml.CSafeDumper)
            path.write_text(text, encoding="utf-8")
        return check_course(self.folders, levels)

    def broken_rules(self):
        return [finding.rule for finding in self.findings()]


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path)
