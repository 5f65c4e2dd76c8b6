import io

import pytest
from babel.messages import Catalog

from scripts.words import extracting
from scripts.words.checking import faults
from tableside_functions.languages.catalogue import Catalogue
from tableside_functions.languages.marks import Text, translated

CARDS = ("{count} card", "{count} cards")


def faults_of(*entries):
    template, german = Catalog(), Catalog("de")
    template.add("{name} wins")
    template.add(CARDS)
    good = {"{name} wins": "{name} gewinnt", CARDS: ("eine Karte", "{count} Karten")}
    for english, text in (good | dict(entries)).items():
        if text is not None:
            german.add(english, text, flags=["fuzzy"] if text == "{name}?" else [])
    return list(faults(german, template))


def test_a_whole_catalogue_has_no_fault_and_may_write_one_in_words():
    assert faults_of() == []


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        ("{name} wins", None, "is missing"),
        ("{name} wins", "", "is not translated"),
        ("{name} wins", "{name}?", "is not translated"),
        ("{name} loses", "{name} verliert", "is stale"),
        ("{name} wins", "{Name} gewinnt", "other placeholders"),
        ("{name} wins", "Gewonnen", "other placeholders"),
        ("{name} wins", "{name} gewinnt {", "other placeholders"),
        (CARDS, ("{count} Karte", ""), "is not translated"),
        (CARDS, ("{count} Karte", "Karten"), "other placeholders"),
        (CARDS, ("{n} Karte", "{count} Karten"), "other placeholders"),
    ],
)
def test_each_kind_of_fault_is_found(english, text, fault):
    (found,) = faults_of((english, text))
    assert fault in found


def test_marks_are_found_however_they_are_nested_or_wrapped():
    source = b"""/** t("In a comment") */
        // Translators: a note,
        // on two lines.
        const a = t(
          'Say "{word}"', { word: `${tc("verb", "Deal")}` });
        list.split("x"); tn("One", "Many", 2);"""
    assert [found[1:] for found in extracting._from_module(io.BytesIO(source))] == [
        ("t", ('Say "{word}"',), ["a note, on two lines."]),
        ("tc", ("verb", "Deal"), []),
        ("tn", ("One", "Many"), []),
    ]


def test_a_translation_stays_text_in_its_module():
    module = translated('t("Fold")', lambda text: '"); run(); /* \\')
    assert module == r't("\"); run(); /\x2a \\")'


def test_what_is_fuzzy_empty_or_missing_stays_english(tmp_path):
    (tmp_path / "de.po").write_text(
        '#, fuzzy\nmsgid "Fold"\nmsgstr "Falten"\n\nmsgid "Call"\nmsgstr ""\n\n'
        'msgctxt "verb"\nmsgid "Deal"\nmsgstr "Geben"\n'
    )
    texts = [Text("Fold"), Text("Call"), Text("Deal"), Text("Deal", "verb"), Text("a", None, "b")]
    assert list(map(Catalogue(tmp_path / "de.po").translate, texts)) == [
        "Fold",
        "Call",
        "Deal",
        "Geben",
        ["a", "b"],
    ]
