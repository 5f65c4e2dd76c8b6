"""The store on one DynamoDB table. A game shares a partition with its records.

| Item | `pk` | `sk` |
| --- | --- | --- |
| Game | `game#ID` | `game` |
| Record | `game#ID` | `record#STREAM#NUMBER`, zero-padded so that numbers sort |
| Alias | `alias#NAME` | `alias` |

A club is a game whose id begins with `club-`. Neither it nor its records has an `expires_at`.
Nor has `push-key`. The other ids that begin with `push-` are a seat's subscriptions.
"""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tableside.aws.clients import as_port_failure, make_client
from tableside.ports import PUSH_KEY_ID, Conflict, StoredGame, StoredRecord, is_club

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

DAY_SECONDS = 86_400
DEFAULT_RETENTION_DAYS = 90
MAX_LIFE_DAYS = 400
"""No game outlives this, so a record or an alias is given its expiry once and never renewed."""
MAX_LASTING_LIFE_DAYS = 3650
"""The same, for a game that is played over days."""

_RECORD_DIGITS = 12
_LAST_RECORD = 10**_RECORD_DIGITS - 1
# DynamoDB deletes an item up to days after it has expired.
_FREE = "attribute_not_exists(pk) OR expires_at <= :now"

Item = dict[str, Any]


class DynamoStore:
    def __init__(
        self,
        table_name: str,
        retention_days: int = DEFAULT_RETENTION_DAYS,
        endpoint_url: str | None = None,
    ) -> None:
        self._table = table_name
        self._retention_days = retention_days
        self._endpoint_url = endpoint_url

    @cached_property
    def _client(self) -> "DynamoDBClient":
        client: DynamoDBClient = make_client("dynamodb", self._endpoint_url)
        return client

    def create_table(self) -> None:
        """Create the table as the template does. An existing table is left as it is."""
        with as_port_failure(), suppress(self._client.exceptions.ResourceInUseException):
            self._client.create_table(
                TableName=self._table,
                BillingMode="PAY_PER_REQUEST",
                AttributeDefinitions=[
                    {"AttributeName": "pk", "AttributeType": "S"},
                    {"AttributeName": "sk", "AttributeType": "S"},
                ],
                KeySchema=[
                    {"AttributeName": "pk", "KeyType": "HASH"},
                    {"AttributeName": "sk", "KeyType": "RANGE"},
                ],
            )
            self._client.get_waiter("table_exists").wait(
                TableName=self._table, WaiterConfig={"Delay": 1, "MaxAttempts": 60}
            )
            self._client.update_time_to_live(
                TableName=self._table,
                TimeToLiveSpecification={"Enabled": True, "AttributeName": "expires_at"},
            )

    def load(self, game_id: str, now_ms: int) -> StoredGame | None:
        item = self._get(_game_key(game_id))
        if item is None or _has_expired(item, now_ms):
            return None
        return StoredGame(
            game_id=game_id,
            version=int(item["version"]["N"]),
            schema_version=int(item["schema_version"]["N"]),
            state=item["state"]["B"],
            created_ms=int(item["created_ms"]["N"]),
            updated_ms=int(item["updated_ms"]["N"]),
        )

    def save(self, game: StoredGame) -> None:
        expires_at = min(
            _days_after(game.updated_ms + game.spare_ms, self._retention_days),
            _days_after(game.created_ms, _life_days(game.is_lasting)),
        )
        item = _game_key(game.game_id) | {
            "version": _number(game.version),
            "schema_version": _number(game.schema_version),
            "state": {"B": game.state},
            "created_ms": _number(game.created_ms),
            "updated_ms": _number(game.updated_ms),
        }
        if not is_club(game.game_id) and game.game_id != PUSH_KEY_ID:
            item["expires_at"] = _number(expires_at)
        if game.version == 1:
            written = self._put_if(item, _FREE, now=game.updated_ms // 1000)
        else:
            written = self._put_if(item, "version = :previous", previous=game.version - 1)
        if not written:
            raise Conflict(game.game_id)

    def put_record(self, game_id: str, record: StoredRecord, now_ms: int) -> None:
        item: Item = {
            "pk": _partition(game_id),
            "sk": _record_position(record.stream, record.number),
            "body": {"B": record.body},
        }
        if not is_club(game_id):
            item["expires_at"] = _after_any_game(now_ms, record.is_lasting)
        with as_port_failure():
            self._client.put_item(TableName=self._table, Item=item)

    def records(self, game_id: str, stream: str, first: int, last: int) -> list[StoredRecord]:
        first, last = max(first, 0), min(last, _LAST_RECORD)
        if first > last:  # DynamoDB refuses an empty range.
            return []
        with as_port_failure():
            pages = self._client.get_paginator("query").paginate(
                TableName=self._table,
                ConsistentRead=True,
                KeyConditionExpression="pk = :game AND sk BETWEEN :first AND :last",
                ExpressionAttributeValues={
                    ":game": _partition(game_id),
                    ":first": _record_position(stream, first),
                    ":last": _record_position(stream, last),
                },
            )
            return [
                StoredRecord(stream, int(item["sk"]["S"][-_RECORD_DIGITS:]), item["body"]["B"])
                for page in pages
                for item in page["Items"]
            ]

    def claim_alias(self, alias: str, game_id: str, now_ms: int) -> bool:
        item = _alias_key(alias) | {
            "game_id": {"S": game_id},
            "expires_at": _after_any_game(now_ms),
        }
        return self._put_if(item, _FREE, now=now_ms // 1000)

    def resolve_alias(self, alias: str) -> str | None:
        item = self._get(_alias_key(alias))
        return None if item is None else str(item["game_id"]["S"])

    def _get(self, key: Item) -> Item | None:
        with as_port_failure():
            reply = self._client.get_item(TableName=self._table, Key=key, ConsistentRead=True)
        return reply.get("Item")

    def _put_if(self, item: Item, condition: str, **numbers: int) -> bool:
        with as_port_failure(), suppress(self._client.exceptions.ConditionalCheckFailedException):
            self._client.put_item(
                TableName=self._table,
                Item=item,
                ConditionExpression=condition,
                ExpressionAttributeValues={f":{name}": _number(n) for name, n in numbers.items()},
            )
            return True
        return False


def _has_expired(item: Item, now_ms: int) -> bool:
    return "expires_at" in item and int(item["expires_at"]["N"]) <= now_ms // 1000


def _partition(game_id: str) -> Item:
    return {"S": f"game#{game_id}"}


def _game_key(game_id: str) -> Item:
    return {"pk": _partition(game_id), "sk": {"S": "game"}}


def _alias_key(alias: str) -> Item:
    return {"pk": {"S": f"alias#{alias}"}, "sk": {"S": "alias"}}


def _record_position(stream: str, number: int) -> Item:
    return {"S": f"record#{stream}#{number:0{_RECORD_DIGITS}}"}


def _number(value: int) -> Item:
    return {"N": str(value)}


def _days_after(time_ms: int, days: int) -> int:
    return time_ms // 1000 + days * DAY_SECONDS


def _life_days(is_lasting: bool) -> int:
    return MAX_LASTING_LIFE_DAYS if is_lasting else MAX_LIFE_DAYS


def _after_any_game(now_ms: int, is_lasting: bool = False) -> Item:
    # A day to spare, since an alias is claimed before its game is created.
    return _number(_days_after(now_ms, _life_days(is_lasting) + 1))
