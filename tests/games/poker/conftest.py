import pytest


@pytest.fixture(scope="module")
def rough_chances():
    """Sampling the run-outs would take half of a random evening's time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tableside.games.poker.table.run_out.RUN_OUT_SAMPLES", 5)
        yield
