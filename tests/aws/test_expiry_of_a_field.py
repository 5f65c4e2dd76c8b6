"""A tournament of several tables is several items, and none may expire before the director's."""

import pytest
from moto import mock_aws

from tableside.aws.store import DynamoStore
from tableside.branching import branch_id
from tableside.ports import PortFailure
from tests.games.poker.field import Field
from tests.support.api import fresh_api

HOUR, DAY = 3600, 86_400


@pytest.fixture
def api():
    with mock_aws():
        store = DynamoStore("games", retention_days=1)
        store.create_table()
        with fresh_api(store) as api:
            yield api


def is_kept(api, item_id):
    return api.store.load(item_id, api.clock.now_ms) is not None


def test_a_broken_table_and_its_hands_last_as_long_as_the_game_and_a_day_more_at_most(api):
    field = Field(api, 3, 2, payouts=[100])
    field.act(field.seated(2)[0], "leave")
    field.play(1)
    field.act("host", "pause")
    assert field.sizes == {1: 2}

    for wait, change in zip((23, 23, 23, 11), ("lock", "unlock") * 2, strict=True):
        api.advance(wait * HOUR)
        field.act("host", change)
    api.advance(DAY - 10)
    assert field.table(2)["state"]["seating"]["broken"]
    assert field.get("/hands?table=1")["total"] == 1

    api.advance(DAY + 60)
    assert not any(is_kept(api, each) for each in (field.id, *(f"{field.id}.{n}" for n in (1, 2))))


def test_an_item_with_unsent_mail_does_not_expire(api, monkeypatch):
    field, save = Field(api, 2, 2), api.store.save

    def failing(game):
        if game.game_id == branch_id(field.id, 1):
            raise PortFailure
        save(game)

    monkeypatch.setattr(api.store, "save", failing)
    field.send("host", "pause")
    api.clock.now_ms += 30 * DAY * 1000
    assert is_kept(api, field.id)


def test_a_game_over_days_and_its_records_outlast_the_retention_and_the_usual_life(api):
    table = api.table("stones", settings={"turn_seconds": 14 * DAY}, start=False)
    api.advance(14 * DAY)
    api.act(table.game_id, table.host, "start")
    for _ in range(32):
        api.advance(13 * DAY)
        token = table.tokens[api.view(table.game_id)["to_act"]]
        api.act(table.game_id, token, api.view(table.game_id, token)["legal"][0])

    items = api.store._client.scan(TableName="games")["Items"]
    assert len(items) > 1
    assert min(int(item["expires_at"]["N"]) for item in items) > api.clock.now_ms / 1000 + 14 * DAY

    api.act(table.game_id, table.host, "end")
    api.advance(17 * DAY)
    assert not is_kept(api, table.game_id)
