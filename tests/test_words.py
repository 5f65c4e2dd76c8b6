"""Every sentence can be extracted for translation, and can be put into English."""

import ast
import re

from scripts.words.extracting import template_places
from tests.support.paths import ROOT


def faults_in(source):
    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call):
            continue
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if len(call.args) <= template_places().get(name, 99) or None in [
            k.arg for k in call.keywords
        ]:
            continue
        template = call.args[template_places()[name]]
        if not isinstance(template, ast.Constant):
            yield call.lineno, "not a literal"
        elif set(re.findall(r"{(\w+)}", template.value)) != {each.arg for each in call.keywords}:
            yield call.lineno, "other arguments than its placeholders"


def test_every_template_is_a_literal_with_an_argument_for_each_placeholder():
    files = [file for top in ("shared", "functions", "cli") for file in (ROOT / top).rglob("*.py")]
    found = {file: list(faults_in(file.read_text(encoding="utf-8"))) for file in files}

    assert len(files) > 100
    assert {file: faults for file, faults in found.items() if faults} == {}


def test_the_check_finds_both_faults():
    source = 'Illegal("code", f"{a}")\nstep.announce("{a}", b=1)\nMessage("{a}", a=1)'
    assert [line for line, _ in faults_in(source)] == [1, 2]


def test_a_refusal_and_a_log_entry_carry_their_template(api):
    table = api.table()
    refusal = api.try_act(table.game_id, table.host, {"type": "set_level", "level": 20}).json()
    seen = api.act(table.game_id, table.host, {"type": "sit_out_player", "player_id": "p1"})

    assert refusal["message"] == {
        "template": "The last level is {count}.",
        "arguments": {"count": 14},
    }
    assert seen["log"][-1]["text"] == "The host sat Ann out."
    assert seen["log"][-1]["message"]["arguments"] == {"name": "Ann"}


def test_a_name_that_looks_like_a_placeholder_stays_as_typed(api):
    table = api.table(names=("{name}", "{chips}"))
    seen = api.act(table.game_id, table.host, {"type": "sit_out_player", "player_id": "p2"})
    assert seen["log"][-1]["text"] == "The host sat {chips} out."
