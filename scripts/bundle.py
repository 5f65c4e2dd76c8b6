"""Builds what Lambda runs, for Python 3.13 on Linux whatever the host is.

`sam build` calls it through make/aws.mk. It needs only the standard library and pip, and
Node.js with esbuild for the pages.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.pythons import LAMBDA_VERSION, lambda_python

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / "build" / "lambda"
BUNDLER = ROOT / "scripts" / "pages"
ESBUILD = BUNDLER / "node_modules" / "esbuild"
WEB = Path("tableside_functions", "web")
LANGUAGES = Path("tableside_functions", "languages")
FUNCTION_PACKAGES = ("functions/tableside_functions", "shared/tableside")
LAYERS = ("evaluator", "master")
SERVICES = {"apigatewaymanagementapi", "dynamodb", "scheduler", "sqs"}
"""botocore describes some 400 services, which would be most of the bundle."""


def installed_path(requirements: str, machine: str) -> Path:
    """Named for all that shapes its content, so that it is never stale."""
    pins = (ROOT / "requirements" / f"{requirements}.txt").read_bytes()
    recipe = pins + Path(__file__).read_bytes() + (b"bytecode" if lambda_python() else b"")
    return CACHE / f"{requirements}-{machine}-{hashlib.sha256(recipe).hexdigest()[:12]}"


def install(requirements: str, machine: str) -> Path:
    """A requirements file's packages as Lambda needs them, installed once for every function."""

    def fill(packages: Path) -> None:
        pip_install = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check"]
        options = [
            *("--quiet", "--no-deps", "--no-compile", "--only-binary=:all:"),
            f"--python-version={LAMBDA_VERSION}",
            f"--platform=manylinux2014_{machine}",
            f"--platform=manylinux_2_28_{machine}",
            f"--requirement={ROOT / 'requirements' / requirements}.txt",
            f"--target={packages}",
        ]
        subprocess.run([*pip_install, *options], check=True)
        for unused in [*packages.glob("botocore/data/*"), *packages.glob("bin")]:
            if unused.is_dir() and unused.name not in SERVICES:
                shutil.rmtree(unused)
        precompile(packages, "/var/task")

    return made_once(installed_path(requirements, machine), fill)


def made_once(path: Path, fill: Callable[[Path], None]) -> Path:
    """A folder that is either whole or not there, whatever interrupts its making."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            fill(Path(scratch, "new"))
            if not path.exists():  # Unless a parallel build got there first.
                Path(scratch, "new").rename(path)
    return path


def add_packages(packages: tuple[str, ...], folder: Path) -> None:
    for package in packages:
        ignore = shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(ROOT / package, folder / Path(package).name, ignore=ignore)


def add_function_code(folder: Path) -> None:
    """Our packages, with the pages bundled in each language instead of their sources."""
    add_packages(FUNCTION_PACKAGES, folder)
    catalogues = sorted((folder / LANGUAGES).glob("*.po"))
    shutil.rmtree(folder / WEB)
    shutil.copytree(bundled_pages(["en", *(each.stem for each in catalogues)]), folder / WEB)
    for catalogue in catalogues:
        catalogue.unlink()


def bundled_pages(languages: list[str]) -> Path:
    """Made once for every function, and named for all that shapes it."""
    sources = [ROOT / "functions" / WEB, ROOT / "functions" / LANGUAGES]
    files = [path for folder in sources for path in folder.rglob("*.*") if path.suffix != ".pyc"]
    digest = hashlib.sha256()
    for file in sorted([*files, *BUNDLER.glob("*.js*"), Path(__file__)]):
        digest.update(str(file).encode() + file.read_bytes())

    def fill(folder: Path) -> None:
        babel = install("words", "x86_64")
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda each: bundle_edition(each, babel, folder / each), languages))

    return made_once(ROOT / "build" / "pages" / digest.hexdigest()[:12], fill)


def bundle_edition(language: str, babel: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(ROOT / "functions" / WEB, copy, dirs_exist_ok=True)
        paths = {"PYTHONPATH": os.pathsep.join([str(ROOT / "functions"), str(babel)])}
        command = [sys.executable, "-m", "tableside_functions.languages.edition", language, copy]
        subprocess.run(command, env=os.environ | paths, check=True)
        bundle_pages(Path(copy), folder)


def bundle_pages(sources: Path, folder: Path) -> None:
    if not (shutil.which("node") and ESBUILD.exists()):
        sys.exit("Bundling the pages needs Node.js and esbuild. Build with `make sam-build`.")
    if subprocess.run(["node", BUNDLER / "bundle.js", sources, folder]).returncode:
        sys.exit("The pages could not be bundled.")


def precompile(folder: Path, mount: str) -> None:
    """Lambda's code is read-only, and zipping resets the dates that ordinary bytecode relies on."""
    if python := lambda_python():
        options = ["-q", "--invalidation-mode=unchecked-hash", "-s", str(folder), "-p", mount]
        subprocess.run([python, "-I", "-m", "compileall", *options, folder], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["function", "layer", "requirements"])
    parser.add_argument("where", help="the folder to fill, or the name of the requirements")
    parser.add_argument("--machine", default="x86_64", choices=["x86_64", "aarch64"])
    parser.add_argument("--layer", default="evaluator", choices=LAYERS)
    args = parser.parse_args()
    if args.what == "function":
        add_function_code(Path(args.where))
        precompile(Path(args.where), "/var/task")
        shutil.copytree(install("lambda", args.machine), args.where, dirs_exist_ok=True)
    elif args.what == "layer":
        add_packages((f"layers/{args.layer}/tableside_{args.layer}",), Path(args.where, "python"))
        precompile(Path(args.where, "python"), "/opt/python")
        if args.layer == "evaluator" and lambda_python() is None:  # Once in a build.
            print(
                f"Warning: Python {LAMBDA_VERSION} was not found, so the bundles have no bytecode"
                " and will start more slowly. LAMBDA_PYTHON can name one.",
                file=sys.stderr,
            )
    else:
        install(args.where, args.machine)


if __name__ == "__main__":
    main()
