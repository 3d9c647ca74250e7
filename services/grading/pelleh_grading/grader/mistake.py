"""A mistake before it is put into words, and what each kind costs."""

from dataclasses import dataclass

from pelleh_grading.grader.english.rewriting import Edit
from pelleh_grading.grader.english.tokens import Tokens, written

SOUND_SLIPS = frozenset({"s_cluster", "w_and_th", "vowel_length"})
SLIPS = SOUND_SLIPS | {"spelling", "ending_spelling", "missing_apostrophe", "word_spacing"}
# The meaning survives these, so outside the form under test they earn half.
MINOR = SLIPS | {
    "a_or_an", "adjective_after_noun", "adverb_position", "agreement", "although_but", "article_choice", "be_agree",
    "because_so", "clause_for_infinitive", "comparative", "double_comparative", "extra_article", "extra_preposition",
    "extra_the", "final_contraction", "form_after_auxiliary", "missing_article", "missing_plural",
    "missing_preposition", "missing_the", "missing_to", "much_many", "plural_after_number", "possessive",
    "preposition", "preposition_from", "preposition_with", "repeated_pronoun", "than_as_from", "third_person_s",
    "to_after_modal", "uncountable", "dropped_subject", "very_with_verb", "age_with_have", "since_for",
}  # fmt: skip


@dataclass(frozen=True)
class Mistake:
    code: str
    start: int
    end: int
    correction: str
    minor: bool = False
    arguable: bool = False
    """The learner's words could be right too, in a way that the key does not list."""
    advise: bool = True
    """Whether the feedback says what to write in the place of what."""
    note: str = ""
    """Said in the place of the code's general explanation."""

    @classmethod
    def of(cls, edit: Edit, tokens: Tokens, *, arguable: bool = False) -> "Mistake":
        """The mistake that an edit repairs, widened to whole typed words: "I'm" is corrected as one."""
        first, last = edit.start, edit.end
        if first == last and (first in (0, len(tokens)) or tokens[first - 1].end <= tokens[first].start):
            at = tokens[first].start if first < len(tokens) else tokens[-1].end
            return cls(edit.name, at, at, written(edit.tokens), edit.name in MINOR, arguable)
        inside = tokens[first : max(last, first + 1)]
        start, end = min(token.start for token in inside), max(token.end for token in inside)
        near = range(max(0, first - 2), min(len(tokens), last + 2))
        shared = [at for at in near if tokens[at].start < end and start < tokens[at].end]
        before, after = tokens[shared[0] : first], tokens[last : shared[-1] + 1]
        whole = tokens[shared[0] : shared[-1] + 1]
        start, end = min(token.start for token in whole), max(token.end for token in whole)
        correction = written((*before, *edit.tokens, *after))
        return cls(edit.name, start, end, correction, edit.name in MINOR, arguable)
