"""The DynamoDB store, with the listing that a laptop needs and a function's role does not allow."""

from collections.abc import Iterator

from tableside.aws.clients import as_port_failure
from tableside.aws.store import DynamoStore, Item
from tableside.ports import StoredGame, is_club, is_game
from tableside.referee import wall_clock_ms


class ListedDynamoStore(DynamoStore):
    def games(self) -> list[StoredGame]:
        return [item for item in self._items() if is_game(item.game_id)]

    def clubs(self) -> list[StoredGame]:
        return [item for item in self._items() if is_club(item.game_id)]

    def _items(self) -> list[StoredGame]:
        ids = [key["pk"]["S"].removeprefix("game#") for key in self._keys("sk", "game")]
        return [game for game_id in ids if (game := self.load(game_id, wall_clock_ms()))]

    def delete(self, game_id: str) -> None:
        for key in [*self._keys("pk", f"game#{game_id}"), *self._keys("game_id", game_id)]:
            with as_port_failure():
                self._client.delete_item(TableName=self._table, Key=key)

    def close(self) -> None:
        self._client.close()

    def _keys(self, attribute: str, value: str) -> Iterator[Item]:
        with as_port_failure():
            for page in self._client.get_paginator("scan").paginate(
                TableName=self._table,
                ConsistentRead=True,
                ProjectionExpression="pk, sk",
                FilterExpression=f"{attribute} = :value",
                ExpressionAttributeValues={":value": {"S": value}},
            ):
                yield from page["Items"]
