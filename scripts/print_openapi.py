"""Prints the API's OpenAPI document, from which the pages' types are generated."""

import json
import os

from tableside_functions.api.native.app import openapi_document

if __name__ == "__main__":
    # Nothing here calls AWS. These keep a later change from reaching a real account.
    os.environ.update(
        AWS_ACCESS_KEY_ID="testing",
        AWS_SECRET_ACCESS_KEY="testing",
        AWS_EC2_METADATA_DISABLED="true",
    )
    print(json.dumps(openapi_document(), indent=1))
