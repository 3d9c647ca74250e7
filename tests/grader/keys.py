from pelleh_grading.grader import Key, grade


def translate(pattern, answer, **more):
    return grade(Key(type="translation", accepted=(pattern,), **more), answer)


def fill(prompt, pattern, answer, **more):
    return grade(Key(type="fill_blank", prompt=prompt, accepted=(pattern,), **more), answer)


def codes(verdict):
    return [error.code for error in verdict.errors]


def corrected(text, findings):
    for finding in reversed(findings):
        added = f"{finding.correction} " if finding.start == finding.end else finding.correction
        text = text[: finding.start] + added + text[finding.end :]
    return " ".join(text.split())
