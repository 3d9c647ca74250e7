"""Measures how much of each level's English is at or below that level in the CEFR-J and Octanove word lists.

    python -m benchmarks.vocabulary cefrj-vocabulary-profile-1.5.csv [octanove-vocabulary-profile-c1c2-1.0.csv]

A running word passes if a list puts it at or below the lesson's level, or it is on the front of one of that lesson's
flashcards. Names (unlisted words that the level never writes in lower case) and single letters are not counted.
"""

import csv
import re
from collections import Counter
from pathlib import Path

import typer

from pelleh.course.sources import Folders, read_level
from pelleh.course.texts import question_texts, teaching_texts
from pelleh.course.words import forms_of, readable_answers_of, words_of
from pelleh_shared.course.terms import LEVELS

CONTRACTED = {"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall"}


def main(word_lists: list[Path], show: int = 12) -> None:
    ranks = read_ranks(word_lists)
    for rank, level in enumerate(LEVELS):
        lessons = [files for files in read_level(Folders(), level).lessons if files.lesson]
        running = {files.id: running_words(files) for files in lessons}
        in_lower_case = {word for words in running.values() for word in words if word.islower()}
        total, listed, beyond = 0, 0, Counter()
        for files in lessons:
            cards = {form for card in files.lesson.flashcards for word in words_of(card.front) for form in forms(word)}
            for word in map(str.lower, running[files.id]):
                known_at = min((ranks[form] for form in forms(word) if form in ranks), default=None)
                if known_at is None and word not in in_lower_case:
                    continue
                total += 1
                if known_at is not None and known_at <= rank:
                    listed += 1
                elif not forms(word) & cards:
                    beyond[word] += 1
        if total:
            print(
                f"{level}: {len(lessons)} lessons, {total} words, {listed / total:.1%} at or below the level, "
                f"{1 - beyond.total() / total:.1%} with flashcards. "
                f"Beyond: {', '.join(word for word, _ in beyond.most_common(show))}"
            )


def read_ranks(paths):
    """Each word's lowest level, whatever its part of speech."""
    ranks = {}
    for path in paths:
        for row in csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()):
            for word in row["headword"].lower().split("/"):
                ranks[word] = min(LEVELS.index(row["CEFR"]), ranks.get(word, len(LEVELS)))
    return ranks


def running_words(files):
    """All the English that a learner meets in a lesson and its quiz, with one model answer a question."""
    texts = [*teaching_texts(files), *(text for item in files.quiz.items for text in question_texts(item))]
    typed = [item.question for item in (*files.practice, *files.quiz.items) if not item.question.options]
    english = [text.value for text in texts] + [answer for q in typed for answer in readable_answers_of(q)[:1]]
    return [word for word in words_of(" ".join(english), keep_case=True) if re.fullmatch("[A-Za-z']{2,}|[aI]", word)]


def forms(word):
    return {word} | forms_of(CONTRACTED.get(word) or re.sub("n't$|'.*", "", word))


if __name__ == "__main__":
    typer.run(main)
