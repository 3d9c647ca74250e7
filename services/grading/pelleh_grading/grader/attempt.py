"""One answer beside its key, with what several rules need worked out once."""

from dataclasses import dataclass, replace
from functools import cached_property

from rapidfuzz.distance import Indel

from pelleh_grading.grader.blanks import Frame
from pelleh_grading.grader.english.reading import read
from pelleh_grading.grader.english.tokens import Tokens, plain, words_of
from pelleh_grading.grader.feedback import Ruling
from pelleh_grading.grader.mistake import SLIPS, Mistake
from pelleh_grading.grader.prepared import Prepared
from pelleh_grading.grader.sentences import against

_BLANKS_TRIED = 8


@dataclass(frozen=True)
class Attempt:
    prepared: Prepared
    answer: str

    @cached_property
    def typed(self) -> str:
        """In a blank, a learner's own full stop would cut the sentence in two."""
        frame = self.prepared.frame
        return (
            self.answer.strip().rstrip(".!?،؟ ") if any(frame) and not self.prepared.key.exact else self.answer.strip()
        )

    @cached_property
    def frame(self) -> Frame:
        """The part of the prompt that the learner left out."""
        whole = self.prepared.frame
        if not any(whole):
            return whole
        sentences = [words_of(one.tokens) for one in self.prepared.accepted[:_BLANKS_TRIED]]

        def gap(frame: Frame) -> int:
            typed = words_of(read(frame.around(self.typed)))
            return min(Indel.distance(typed, sentence) for sentence in sentences)

        return min(whole.remainders(), key=gap)

    @cached_property
    def tokens(self) -> Tokens:
        return read(self.frame.around(self.typed))

    @cached_property
    def compared(self) -> Ruling:
        """The ruling against the accepted sentences, with spans in the answer as typed."""
        ruling = against(self.prepared.accepted, self.tokens)
        only_blank = self.prepared.key.type == "fill_blank" and self.frame == self.prepared.frame
        unmarked = all(one.tested in ((), ((0, len(one.text)),)) for one in self.prepared.spellings)
        if only_blank and unmarked and ruling.status == "partially_correct" and self._misses_the_blank(ruling):
            ruling = ruling._replace(status="incorrect", rule="tested_form")
        return ruling._replace(mistakes=[self._as_typed(mistake, ruling) for mistake in ruling.mistakes])

    def is_accepted_wording(self) -> bool:
        joined = " ".join(words_of(self.tokens))
        return any(one.joined == joined for one in self.prepared.accepted)

    def written_in_sentence(self) -> str | None:
        """The accepted answer, where the learner typed it exactly along with some of the prompt."""
        typed = plain(self.frame.around(self.typed))
        return next((text for text in self.prepared.texts if plain(self.prepared.frame.around(text)) == typed), None)

    def foreseen_feedback(self) -> str | None:
        for text, feedback in self.prepared.wrong:
            if self.prepared.key.exact:
                same = plain(text) == plain(self.answer)
            else:
                same = words_of(read(self.prepared.frame.around(text))) == words_of(self.tokens)
            if same:
                return feedback
        return None

    def _misses_the_blank(self, ruling: Ruling) -> bool:
        """A plain accepted word marks no form under test, so a slip in it is forgiven, though bad grammar is not."""
        return bool(self.prepared.key.accepted) or any(mistake.code not in SLIPS for mistake in ruling.mistakes)

    def _as_typed(self, mistake: Mistake, ruling: Ruling) -> Mistake:
        first = len(self.answer) - len(self.answer.lstrip())
        last = first + len(self.typed)
        shift = first - (len(self.frame.around(self.typed)) - len(self.frame.after) - len(self.typed))
        start, end = mistake.start + shift, mistake.end + shift
        if start == end:
            start = end = min(max(start, first), last)
        if first <= start and end <= last:
            return replace(mistake, start=start, end=end)
        # The repair reaches into the prompt's own words, which the learner cannot change.
        return replace(mistake, start=first, end=last, correction=ruling.correct_answer)
