"""The three ways to install, each on a copy of the checkout and in a venv of its own."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from classroom.tests.databases import BORROWED, ROOT

pytestmark = pytest.mark.install

LITTER = shutil.ignore_patterns(".git", ".venv*", ".*_cache", ".hypothesis", "__pycache__", "dist")


def run(*command, cwd=None):
    subprocess.run([str(part) for part in command], cwd=cwd, check=True)


@pytest.fixture
def checkout(tmp_path):
    return shutil.copytree(ROOT, tmp_path / "checkout", ignore=LITTER)


def install(source, folder, *options):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    python = shutil.which("python", path=programs)
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", "-q", "--no-compile", *options, source)
    return [shutil.which("wordroom", path=programs)]


def assert_plays(server):
    visitor = server.visitor()
    board = visitor.start_game("makewords", root="emergency")
    assert visitor.move(board, "first", word="germ").headers["X-Verdict"] == "accepted"
    page = visitor.get(board).text
    assert 'data-score="4"' in page
    stylesheet = page.split('rel="stylesheet" href="')[1].split('"')[0]
    assert visitor.get(stylesheet).status == 200
    assert "/invite/" in server.output


def test_the_wheel_serves_outside_the_checkout(checkout, tmp_path, make_installation):
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", checkout)
    shutil.rmtree(checkout)
    [wheel] = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as contents:
        assert [name for name in contents.namelist() if "/tests/" in name] == []
    installation = make_installation(prepared=False)
    installation.program = install(wheel, tmp_path / "venv")
    assert_plays(installation.serve())


def test_it_installs_from_a_git_url(checkout, tmp_path, installation):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Test"]):
        run("git", *command, cwd=checkout)
    installation.program = install(f"git+{checkout.as_uri()}", tmp_path / "venv", "--no-deps")
    installation.variables |= BORROWED
    assert_plays(installation.serve())


def test_the_start_script_installs_again_only_for_new_requirements(checkout, installation):
    installation.program = [sys.executable, str(checkout / "scripts" / "start.py")]
    installation.variables |= BORROWED
    server = installation.serve()
    assert "Installing" in server.output
    assert_plays(server)
    server.stop()
    assert "Installing" not in server.start().output
    with (checkout / "requirements.txt").open("a") as requirements:
        requirements.write("# changed\n")
    result = installation.run("--version")
    assert "Installing" in result.stderr
    assert result.stdout.startswith("Wordroom ")
