import gc

import pytest

from tableside_functions import cold_start
from tableside_functions.telemetry import invocation


@pytest.mark.parametrize("on_lambda", [True, False])
def test_garbage_collection_waits_for_the_first_reply_on_lambda_alone(monkeypatch, on_lambda):
    monkeypatch.setenv("PYDANTIC_DISABLE_PLUGINS", "")
    if on_lambda:
        monkeypatch.setenv("AWS_LAMBDA_RUNTIME_API", "127.0.0.1:9001")

    cold_start.begin()
    with invocation():
        collecting = gc.isenabled()
    gc.unfreeze()

    assert (collecting, gc.isenabled()) == (not on_lambda, True)
