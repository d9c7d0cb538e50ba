"""Other Pythons from conda-forge, and Holecard's dependencies for them. Both are kept between runs."""

import hashlib
import os
import shutil
import subprocess
import tomllib

import platformdirs

from support.machine import ROOT, program

CACHE = platformdirs.user_cache_path("holecard-tests")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def cached(name, recipe, make):
    """A folder that `make` has filled. It is made again when `recipe` changes, or if the last try did not finish."""
    folder, key = CACHE / name, hashlib.sha256(repr(recipe).encode()).hexdigest()
    stamp = CACHE / f"{name}.done"
    if not (folder.exists() and stamp.exists() and stamp.read_text() == key):
        CACHE.mkdir(parents=True, exist_ok=True)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        make(folder)
        stamp.write_text(key)
    return folder


def conda_python(folder, version, *flags):
    micromamba = program("micromamba", get="see https://mamba.readthedocs.io")
    command = [micromamba, "create", "-qy", "-p", folder, "--override-channels", "-c", "conda-forge", *flags]
    run(*command, f"python={version}", env={**os.environ, "CONDA_OVERRIDE_WIN": "10"})


def add_metadata(site_packages):
    """Holecard runs from this checkout, which spares a build, and reads its own version from here."""
    folder = site_packages / f"holecard-{PROJECT['version']}.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: holecard\nVersion: {PROJECT['version']}\n")


def uv(*arguments, **options):
    return run(program("uv", get="pip install uv"), *arguments, **options)
