import re

import pytest

from tableside_functions.languages.catalogue import load
from tableside_functions.languages.marks import Text

LANGUAGES = ["de", "es", "fr", "pt", "zh"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_a_catalogue(language):
    assert load(language).translate(Text("Your name")) != "Your name"


def test_a_page_offers_them_all(api):
    [offered] = re.findall(r'data-languages="(.*?)"', api.request("GET", "/").text)
    assert offered.split() == ["en", *LANGUAGES]
