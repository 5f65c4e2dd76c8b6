import json
import posixpath
import re
import subprocess
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tableside_functions.api.packs import PACKS, Packs
from tableside_functions.api.trimming import tight_script, tight_sheet, without_comments


def assets_of(api):
    return re.findall(r'"(/assets/[^"]+)"', api.request("GET", "/").text)


@pytest.mark.parametrize("path", ["/", "/table/K7MQ3X", "/play/k7mq3x/", "/clock/K7MQ3X"])
def test_a_page_allows_no_inline_script_and_is_checked_on_each_visit(api, path):
    page = api.request("GET", path)
    assert (page.status_code, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert "script-src 'self'; style-src 'self';" in page.headers["content-security-policy"]
    assert page.headers["cache-control"] == "no-cache"
    again = api.request("GET", path, headers={"If-None-Match": page.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


def test_the_assets_that_a_page_names_are_cached_for_good(api):
    replies = [api.request("GET", path) for path in assets_of(api)]
    assert {reply.headers["content-type"].split(";")[0] for reply in replies} == {
        "image/svg+xml",
        "text/css",
        "text/javascript",
    }
    assert all("immutable" in reply.headers["cache-control"] for reply in replies)


@pytest.mark.parametrize(
    ("accepted", "encoding"), [("br, GZIP", "gzip"), ("gzip;q=0", None), ("identity", None)]
)
def test_a_file_is_compressed_only_for_a_client_that_accepts_it(api, accepted, encoding):
    reply = api.request("GET", "/", headers={"Accept-Encoding": accepted})
    assert reply.headers.get("content-encoding") == encoding
    assert reply.text.startswith("<!doctype html>")


def test_nothing_but_this_releases_files_is_served(api):
    folder = assets_of(api)[0].rsplit("/", 1)[0]
    for path in (
        "/assets/0123456789ab/main.js",
        f"{folder}/../api/pages.py",
        f"{folder}/types.d.ts",
    ):
        assert api.request("GET", path).status_code == 404


ROOT = Path(__file__).parents[2]
TREES = """
const { parse } = require("espree");
const tree = (text) => JSON.stringify(
    parse(text, { ecmaVersion: "latest", sourceType: "module" }),
    (key, value) => (key === "start" || key === "end" ? undefined : value),
);
console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(tree)));
"""
PARSE = """
const { parse } = require("espree");
const texts = JSON.parse(require("fs").readFileSync(0, "utf8"));
for (const text of texts) parse(text, { ecmaVersion: "latest", sourceType: "module" });
"""


def run_node(script, texts):
    if not (ROOT / "node_modules/espree").exists():
        pytest.skip("espree is not installed: run `make check-web`")
    command = ["node", "-e", script]
    return subprocess.check_output(command, input=json.dumps(texts), text=True, cwd=ROOT)


def test_a_module_loses_its_comments_and_spaces_and_keeps_all_its_code():
    paths = sorted((ROOT / "functions/tableside_functions/web").rglob("*.js"))
    written = [path.read_text(encoding="utf-8") for path in paths]
    stripped = [tight_script(without_comments(path.read_bytes())) for path in paths]

    trees = json.loads(run_node(TREES, written + stripped))

    assert trees[: len(paths)] == trees[len(paths) :]
    assert not any("@param" in text for text in stripped)


def test_a_style_sheet_takes_in_its_imports_and_keeps_the_spaces_that_matter():
    files = {
        "a/one.css": b'/* Why. */\n@import url("../two.css");\np :is(b, i) { content: ", "; }',
        "two.css": b"@media (width < 9px) and (hover: none) {\n  b { top: calc(1px + 2em); }\n}",
    }
    assert tight_sheet("a/one.css", files).strip() == (
        '@media (width < 9px) and (hover:none){b{top:calc(1px + 2em);}}p :is(b,i){content:", ";}'
    )


def test_each_pack_is_a_module_that_imports_only_packs(api):
    folder = assets_of(api)[0].rsplit("/", 1)[0]
    packs = [api.request("GET", f"{folder}/{name}").text for name in PACKS]
    run_node(PARSE, packs)
    imported = {
        posixpath.normpath(posixpath.join(name, "..", path))
        for name, text in zip(PACKS, packs, strict=True)
        for path in re.findall(r'\}from"([^"]+)";', text)
    }
    assert {"app.js"} < imported <= set(PACKS)
    assert "@param" not in "".join(packs)


def test_packed_modules_run_once_and_in_order_and_keep_their_own_addresses(tmp_path):
    modules = {
        "app.js": 'import { twice as again, late } from "./ui/b.js";\n'
        'import * as a from "./ui/a.js";\n'
        'import("./ui/a.js").then(async (own) => console.log(\n'
        "again(), own.runs === a.runs, a.runs.length, (await late()).name, a.sheet));",
        "ui/a.js": "export const runs = [];\n"
        'const sheet = new URL("./a.css", import.meta.url).pathname.split("/").slice(-2).join();\n'
        "export { sheet };",
        "ui/b.js": 'import {\nruns,\n} from "./a.js";\nruns.push(1);\n'
        "export function twice() { return 2 * runs[0]; }\n"
        'export const late = () => import("../late.js");',
        "late.js": 'import { twice } from "./ui/b.js";\nexport const name = twice.name;',
    }
    packs = Packs(modules)
    (tmp_path / "ui").mkdir()
    (tmp_path / "package.json").write_text('{"type": "module"}')
    for name in modules:
        (tmp_path / name).write_text(packs.served(name))
    script = f"import({json.dumps((tmp_path / 'app.js').as_uri())})"
    assert run_node(script, []).split() == ["2", "true", "1", "twice", "ui,a.css"]


def test_the_home_screen_gets_a_manifest_and_icons_of_the_sizes_that_it_names(api):
    page = api.request("GET", "/")
    assert "manifest-src 'self'; worker-src 'self'" in page.headers["content-security-policy"]
    links = dict(re.findall(r'rel="([\w-]+)" href="([^"]+)"', page.text))
    manifest = api.request("GET", links["manifest"])
    assert manifest.headers["content-type"] == "application/manifest+json"
    icons = {f"/installed/{icon['src']}": icon["sizes"] for icon in manifest.json()["icons"]}
    for path, size in {**icons, links["apple-touch-icon"]: "180x180"}.items():
        picture = Image.open(BytesIO(api.request("GET", path).content))
        assert (picture.format, f"{picture.width}x{picture.height}") == ("PNG", size)


def test_the_worker_covers_the_whole_site_and_is_checked_for_a_new_release(api):
    headers = api.request("GET", "/installed/en/service-worker.js").headers
    assert (headers["service-worker-allowed"], headers["cache-control"]) == ("/", "no-cache")
    for path in ("/installed/zz/service-worker.js", "/installed/../main.js", "/installed/"):
        assert api.request("GET", path).status_code == 404
