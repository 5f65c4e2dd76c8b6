import pytest


@pytest.fixture
def api():
    from tests.support.api import fresh_api

    with fresh_api() as driver:
        yield driver


@pytest.fixture
def dynamo_store():
    from moto import mock_aws

    from tableside_cli.local.dynamo_store import ListedDynamoStore

    # Resetting the default session would have every test load botocore's models again.
    with mock_aws(config={"core": {"reset_boto3_session": False}}):
        store = ListedDynamoStore("games")
        store.create_table()
        yield store


@pytest.fixture
def moto_api(dynamo_store):
    from tests.support.api import fresh_api

    with fresh_api(dynamo_store) as driver:
        yield driver


@pytest.fixture
def push_service():
    from tests.support.push_service import PushService

    with PushService() as running:
        yield running


@pytest.fixture
def server(tmp_path):
    from tests.support.live import Server

    with Server(tmp_path / "server") as running:
        yield running
