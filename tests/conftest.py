import gc
import os

# A session made before moto is imported escapes `mock_aws`, and our clients share one session.
import moto  # noqa: F401
import pytest
from hypothesis import HealthCheck, settings

# Set before anything makes a client, so that no test can reach AWS or a metadata address.
for name in [name for name in os.environ if name.startswith(("AWS_PROFILE", "AWS_ENDPOINT"))]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_SESSION_TOKEN="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    SAM_CLI_TELEMETRY="0",
)

pytest_plugins = ["tests.support.fixtures"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked as long")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--long") or os.environ.get("CI") == "true":
        return
    for item in items:
        if item.get_closest_marker("long"):
            item.add_marker(pytest.mark.skip(reason="it is long: run `make test ARGS=--long`"))


def pytest_collection_finish():
    """What is loaded by now lasts the whole run, so the collector need not keep looking at it."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_xdist_auto_num_workers():
    """Browser tests wait for much of their time, which the extra worker uses."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


def _fail_if_skipped_in_ci(report):
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"CI runs everything, but this was skipped: {report.longrepr}"
    return report
