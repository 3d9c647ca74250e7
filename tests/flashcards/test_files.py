import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
from anki.collection import Collection, ExportAnkiPackageOptions, ImportAnkiPackageRequest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelleh_gateway.flashcards.files import Layout, read_cards
from pelleh_gateway.flashcards.files.writing import write_cards
from pelleh_shared.contracts.flashcards import Flashcard
from pelleh_shared.refusal import Refusal
from pelleh_shared.spreadsheets import to_xlsx

CLEAN = [("book", "کتاب"), ("go", "می‌روم"), ("pen", "قلم")]
AWKWARD = [
    Flashcard(card_id=str(number), source="own", front=front, back=back, example="a <b> & c", tags=("A1", "فعل"))
    for number, (front, back) in enumerate(
        [("#1 fan", "طرفدار"), ('Yes, "please"', "بله\nلطفاً"), ("=1+1", "-ing"), ("front", "back")]
    )
]


def faces(data, **layout):
    entries = read_cards(data.encode() if isinstance(data, str) else data, Layout(**layout))
    return [(entry.front, entry.back) for entry in entries if entry.front and entry.back]


def contents(cards):
    return [(card.front, card.back, card.example, set(card.tags)) for card in cards]


def joined(inside, between="\n"):
    return between.join(map(inside.join, CLEAN))


@pytest.fixture
def anki(tmp_path):
    with closing(Collection(str(tmp_path / "collection.anki2"))) as collection:
        yield collection


@pytest.mark.parametrize(
    "file",
    [
        *(joined(separator) for separator in ("\t", ",", ";", "، ", " - ", " = ", ": ", "/////", "::", " | ")),
        joined(",", ";"),
        joined("\t", ";") + ";",
        joined("\t", "\r\n\r\n"),
        joined("\t").encode("utf-16"),
        "\ufeff#separator:tab\n#html:false\n" + joined("\t"),
        "#separator:Semicolon\n#guid column:1\n" + "\n".join(f"x{n};{a};{b}" for n, (a, b) in enumerate(CLEAN)),
        "#separator:tab,\n#html:true,\n" + joined(","),
        "```\n#separator:tab\n" + joined("\t") + "\n```",
        "| Word | Meaning |\n|---|:---:|\n| " + joined(" | ", " |\n| ") + " |",
        "sep=;\n" + joined(";"),
        "Unit 1\n\nTerm,Definition\n" + joined(","),
        "واژه‌های درس یک\n" + joined("\t"),
        "ردیف,معني,لغت\n" + "\n".join(f"{n},{b},{a}" for n, (a, b) in enumerate(CLEAN)),
        "\n".join(f"{n}\t{a}\t{b}" for n, (a, b) in enumerate(CLEAN, 1)),
        "\n".join(f"<b>{a}</b>[sound:a.mp3]\t<div>{b}&nbsp;</div>" for a, b in CLEAN),
        to_xlsx([["My words"], [], [None, "English", "فارسی"], *([None, *pair] for pair in CLEAN)]),
    ],
    ids=lambda file: ascii(file[:24]),
)
def test_a_file_gives_the_same_cards_however_it_was_saved(file):
    assert faces(file) == CLEAN


def test_the_learner_can_say_what_was_not_worked_out():
    file = "mot @ sens ## " + joined(" @ ", " ## ")
    assert faces(file, separator="@", card_separator="##", skip_first=True, swap=True) == [(b, a) for a, b in CLEAN]


def test_quizlets_unquoted_commas_stay_in_the_back():
    assert faces("big,large, great\nsmall,little") == [("big", "large, great"), ("small", "little")]


@pytest.mark.parametrize("tags_column", [4, 6])
def test_ankis_text_export_keeps_its_tags_and_a_meaning_in_a_later_field(tags_column):
    head = f"#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:{tags_column}\n"
    entries = read_cards(f"{head}x\tWord\tgo\tرفتن\tI go.\tverb\ny\tWord\t-s\t\tplural\t".encode(), Layout())
    assert contents(entries) == [("go", "رفتن", "I go.", {"verb"}), ("-s", "plural", "", set())]


def test_a_number_sign_starts_a_card_unless_anki_wrote_it():
    assert faces("#separator:tab\n#1 fan\tطرفدار\n") == faces("#1 fan\tطرفدار") == [("#1 fan", "طرفدار")]


@pytest.mark.parametrize(
    "file", ["", "\n\n", "one\ntwo\n", "#separator:tab\n", "front,back\n", to_xlsx([])], ids=range(6)
)
def test_nothing_succeeds_with_zero_cards(file):
    with pytest.raises(Refusal, match="NO_CARDS"):
        faces(file)


@pytest.mark.parametrize("file_format", ["csv", "xlsx", "apkg"])
def test_awkward_cards_survive_a_round_trip(file_format):
    assert contents(read_cards(write_cards(AWKWARD, file_format, "me"), Layout())) == contents(AWKWARD)


def test_a_csv_export_is_marked_as_utf8_and_holds_no_formula():
    file = write_cards(AWKWARD, "csv", "me")
    assert file.startswith(b"\xef\xbb\xbf")
    assert "'=1+1,'-ing" in file.decode()
    assert "طرفدار" in file.decode()


def test_anki_imports_an_export_twice_without_duplicates(anki, tmp_path):
    edited = [AWKWARD[0].but(back="هوادار"), *AWKWARD[1:]]
    for number, cards in enumerate([AWKWARD, AWKWARD, edited]):
        (path := tmp_path / f"{number}.apkg").write_bytes(write_cards(cards, "apkg", "me"))
        if cards is edited:
            anki.db.execute("update notes set mod = mod - 60")  # The edit is exported a minute later.
        anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(path)))
        assert (anki.note_count(), anki.card_count()) == (4, 4)
    notes = [anki.get_note(note_id) for note_id in sorted(anki.find_notes("deck:Pelleh"))]
    assert [note["Back"] for note in notes[:2]] == ["هوادار", "بله<br>لطفاً"]
    assert "#1 fan" in notes[0].cards()[0].question()


@pytest.mark.parametrize("legacy", [True, False])
def test_ankis_own_packages_import(anki, tmp_path, legacy):
    numbered = anki.models.new("Numbered")
    for name in ("No", "Meaning", "Word"):
        anki.models.add_field(numbered, anki.models.new_field(name))
    template = anki.models.new_template("Card") | {"qfmt": " " * 200 + "{{Word}}", "afmt": "{{FrontSide}}{{Meaning}}"}
    anki.models.add_template(numbered, template)
    anki.models.add(numbered)
    for type_name, fields in [
        ("Basic", ["<b>book</b>", "کتاب<br>دفتر[sound:a.mp3]"]),
        ("Cloze", ["She {{c1::works::work}} {{c2::here}}.", ""]),
        ("Numbered", ["7", "قلم", "pen"]),
    ]:
        note = anki.new_note(anki.models.by_name(type_name))
        note.fields = fields
        anki.add_note(note, 1)
    options = ExportAnkiPackageOptions(legacy=legacy, with_media=True)
    anki.export_anki_package(out_path=str(tmp_path / "deck.apkg"), options=options, limit=None)
    assert faces((tmp_path / "deck.apkg").read_bytes()) == [
        ("book", "کتاب\nدفتر"),
        ("She ___ (work) here.", "works"),
        ("She works ___.", "here"),
        ("pen", "قلم"),
    ]


def test_a_file_past_the_limit_is_refused_and_twenty_thousand_cards_are_not():
    assert len(faces("a\tb\n" * 20_000)) == 20_000
    with pytest.raises(Refusal, match="TOO_LARGE"):
        faces("a\tb\n" * 30_001)


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def test_a_damaged_package_is_named_as_such():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("create table other (a)")
        foreign = database.serialize()
    cut_short = write_cards(AWKWARD, "apkg", "me")[:-200]
    for file in (
        cut_short,
        zipped("collection.anki2", foreign),
        zipped("collection.anki21b", "no"),
        zipped("a.txt", "a"),
    ):
        with pytest.raises(Refusal, match="UNREADABLE_FILE"):
            faces(file)


pieces = [
    "a",
    "ب",
    "\t",
    ",",
    ";",
    '"',
    "\n",
    " - ",
    "#separator:",
    "#tags column:",
    "2",
    "<",
    "<![",
    "{{c1::",
    "}}",
    "sep=",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(pieces), max_size=14).map("".join), st.sampled_from(["", '"', "\\n", "::", " "]))
def test_any_text_gives_cards_or_a_refusal(text, separator):
    try:
        assert faces(text, separator=separator)
    except Refusal as refusal:
        assert refusal.status == 422  # noqa: PT017 (either outcome is right)
