import doctest

from tests.support.paths import ROOT


def test_the_example_in_the_manual_runs():
    page = ROOT / "docs" / "evaluator.md"

    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8") == (0, 5)
