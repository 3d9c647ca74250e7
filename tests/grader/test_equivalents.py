import pytest

from tests.grader.keys import codes, translate


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("It’s cold.", "It's cold"),
        ("It's cold.", "  it’s   COLD!! "),
        ("I will not go.", "I won't go."),
        ("I had left.", "I'd left."),
        ("I would leave.", "I'd leave."),
        ("He has arrived.", "He's arrived."),
        ("It is believed that he left.", "It's believed he left."),
        ("Ali is late.", "Ali's late."),
        ("Don't you like it?", "Do you not like it?"),
        ("I cannot swim.", "I can not swim."),
        ("I realize it is gray.", "I realise it is grey."),
        ("I realise it is grey.", "I realize it is gray."),
        ("We took the elevator to our apartment.", "We took the lift to our flat."),
        ("I have three books.", "I have 3 books"),
        ("I have three books.", "I have ۳ books"),
        ("It costs a hundred and twenty-five dollars.", "It costs $125."),
        ("I was born in 1995.", "I was born in nineteen ninety-five."),
        ("It is on May third.", "It is on 3 May."),
        ("It is half past seven.", "It's 7:30."),
        ("This house is big.", "This house is large."),
        ("The film has begun.", "The movie has started."),
        ("I think that she is right.", "I think she is right."),
        ("This is the book I bought.", "This is the book that I bought."),
        ("Did anyone call?", "Did anybody call?"),
        ("Turn off the light.", "Turn the light off."),
        ("I saw him yesterday.", "Yesterday I saw him."),
        ("If it rains, we will stay at home.", "We'll stay home if it rains."),
        ("I gave Mina the book.", "I gave the book to Mina."),
        ("She has a car.", "She's got a car."),
        ("Sara lives in Isfahan.", "Sarah lives in Esfahan."),
        ("Her name is Parisa.", "Her name's Parisa."),
        ("I was so exhausted that I slept.", "I was so exhausted I slept."),
        ("She concedes that it is small.", "She concedes it is small."),
        ("It has been cold for ten days.", "It has been cold for the past ten days."),
        ("We stayed for six months.", "We stayed for half a year."),
        ("Oil accounts for half of exports.", "Oil accounts for 50% of exports."),
        ("Mina is a pilot.", "Mina works as a pilot."),
        ("I forgot to call you.", "I forgot to give you a call."),
        ("Reza helped us.", "Reza gave us a hand."),
        ("Reza, who is a doctor, helped us.", "Reza, who is a doctor, gave us a hand."),
        ("I will come provided that you drive.", "I will come provided you drive."),
        ("The book was expensive.", "The book cost a lot."),
        ("The park is beautiful.", "The park is lovely."),
        ("The company bought a printer.", "The firm purchased a printer."),
        ("He was glad because he had won.", "He was glad as he had won."),
        ("I will send it as soon as I find it.", "I will send it the moment I find it."),
        ("Do you know where he lives?", "Do you happen to know where he lives?"),
        ("Please send a replacement.", "Kindly send a replacement."),
        ("یک کتاب", "يك كتاب"),
        ("می‌روم", "میروم"),
        ("می‌روم", "می روم"),
    ],
)
def test_a_true_equivalent_is_correct_with_no_remark(key, answer):
    verdict = translate(key, answer)

    assert (verdict.status, verdict.needs_review, verdict.errors) == ("correct", False, ())
    assert verdict.correct_answer == key


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("He has a car.", "He's a car."),
        ("We're late.", "Were late."),
        ("I'd left.", "I would left."),
        ("He's arrived.", "He is arrived."),
        ("This is Ali's book.", "This is Ali is book."),
        ("friend", "fiend"),
        ("an", "a"),
        ("in", "on"),
        ("three", "tree"),
        ("can", "can't"),
        ("Have you got a car?", "Do you have got a car?"),
        ("Turn it off.", "Turn off it."),
        ("I think that man is tall.", "I think man is tall."),
        ("The man that called is here.", "The man called is here."),
        ("It was such a good book that I read it twice.", "It was such a good book which I read it twice."),
        ("He runs fast.", "He runs quick."),
        ("Start the car.", "Begin the car."),
        ("I speak English.", "I talk English."),
        ("I am tired.", "I am tyred of."),
        ("It is possible.", "It is imposible."),
        ("She is a student.", "She works as a student."),
        ("I will stay for ten days.", "I will stay for the past ten days."),
        ("They call him a fool.", "They give him a call a fool."),
        ("We left because of the rain.", "We left since of the rain."),
        ("یک کتاب", "دو کتاب"),
    ],
)
def test_a_near_miss_earns_nothing(key, answer):
    assert translate(key, answer).status == "incorrect"


def test_a_contraction_cannot_end_a_clause():
    assert codes(translate("Yes, I am.", "Yes, I'm.")) == ["final_contraction"]


@pytest.mark.parametrize(
    ("key", "answer", "code"),
    [
        ("I have three books.", "I have 3 books.", "exact_form"),
        ("I do not know.", "I don't know.", "exact_form"),
        ("My name is Ali.", "my name is ali.", "capitals"),
        ("Is it late?", "Is it late.", "punctuation"),
    ],
)
def test_an_exact_key_makes_the_written_form_count(key, answer, code):
    verdict = translate(key, answer, exact=True)

    assert (verdict.status, codes(verdict)) == ("incorrect", [code])


def test_an_exact_key_still_forgives_the_kind_of_apostrophe():
    assert translate("I don't know.", " I don’t  know.", exact=True).status == "correct"


def test_a_variant_is_plain_text_with_equivalents_of_its_own():
    verdict = translate("He is rich.", "He's got money (a lot)", variants=("He has got money (a lot).",))

    assert (verdict.status, verdict.correct_answer) == ("correct", "He has got money (a lot).")


def test_a_rewrite_never_leaves_a_tested_tag_behind():
    assert translate("They don't have a car, <do they>?", "They haven't got a car, do they?").status == "incorrect"
