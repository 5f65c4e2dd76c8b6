"""What a cold start on Lambda does without.

Garbage collection waits for the first reply. Until then almost every object belongs to a module
and lives for ever, and searching them for garbage is a tenth of the cold start.
"""

import gc
import os

_under_way = False


def begin() -> None:
    global _under_way
    if "AWS_LAMBDA_RUNTIME_API" in os.environ:
        _under_way = True
        gc.disable()
        # The bundle has none, and pydantic would read every package's metadata to find that out.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")


def end() -> None:
    global _under_way
    if _under_way:
        _under_way = False
        gc.freeze()
        gc.enable()
