"""The files for hosts, run as far as they can be without a container engine."""

import json
import os
import re
import shlex
import shutil
import ssl
import subprocess
import sys
from contextlib import contextmanager

import pytest
import yaml

from classroom import environment
from classroom.operations.serving.addresses import Listener
from classroom.tests.browser import missing
from classroom.tests.databases import BORROWED, ROOT, clean_environment
from classroom.tests.postgres import free_port
from classroom.tests.school import PASSWORD
from classroom.tests.servers import wait_until
from classroom.tests.web import Visitor

CODE = "made-up-setup-code-1234"
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def instructions(name):
    return re.findall(rf"^{name} (.*)", DOCKERFILE, re.MULTILINE)


@contextmanager
def caddy(folder, port, upstream):
    """The recipe, on loopback, where Caddy signs a certificate itself and installs it nowhere."""
    if not shutil.which("caddy"):
        missing("caddy")
    local = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
    recipe = (ROOT / "docs" / "deploy" / "Caddyfile").read_text()
    config = recipe.replace("{\n", f"{{\nlocal_certs\n{local}\n", 1)
    (folder / "Caddyfile").write_text(config.replace("wordroom:8000", f"127.0.0.1:{upstream}"))
    variables = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    variables |= {"WORDROOM_DOMAIN": f"127.0.0.1:{port}", "PATH": os.environ["PATH"]}
    with (
        (folder / "caddy.log").open("wb") as log,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=variables, stderr=log) as process,
    ):
        try:
            wait_until(lambda: "certificate obtained" in (folder / "caddy.log").read_text(), 60)
            root = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
            yield ssl.create_default_context(cafile=root)
        finally:
            process.terminate()


def test_a_school_moves_from_a_laptop_to_a_host_behind_caddy(make_installation, tmp_path):
    laptop = make_installation()
    laptop.run("addteacher", "rivera", "--admin", "--password-stdin", stdin=PASSWORD)
    card = laptop.python(
        "from classroom.classes import cards, managing, rosters\n"
        "ada = rosters.read_roster(b'Ada Okafor').students\n"
        "her_class = managing.open_class(User.objects.get(), '4B', ada)\n"
        "print(cards.card_path(her_class.students().get()))"
    )
    laptop.run("backup", tmp_path / "school.zip")

    port = free_port()
    url = f"https://127.0.0.1:{port}"
    host = make_installation(
        WORDROOM_PUBLIC_URL=url, WORDROOM_SETUP_CODE=CODE, WORDROOM_TRUSTED_PROXIES="127.0.0.1"
    )
    server = host.serve("--workers", "2")
    with caddy(tmp_path, port, server.port) as tls:
        owner, child = Visitor(url, tls), Visitor(url, tls)
        child.start_game("makewords", root="emergency")  # a passer-by must not block the move
        assert owner.get("/").headers["Location"] == "/setup/"
        assert "max-age" in owner.get("/setup/").headers["Strict-Transport-Security"]
        link = owner.post("/setup/", {"code": CODE}).headers["Location"]
        assert f"{link}restore/" in owner.get(link).text
        done = owner.upload(f"{link}restore/", {"press": "1"}, file=tmp_path / "school.zip")
        assert "Your school is restored" in done.text
        wait_until(lambda: owner.get("/readyz").status == 200)

        assert owner.get(f"{link}restore/").status == 404
        assert owner.post("/signin/", {"username": "rivera", "password": PASSWORD}).status == 302
        assert owner.cookies["sessionid"]["secure"]
        assert child.get(card).headers["Location"] == "/home/"
        board = child.start_game("makewords", root="emergency")
        assert child.move(board, "1", word="germ").headers["X-Verdict"] == "accepted"
        assert list(host.folder.glob("backups/before-restore-*.zip"))

        server.stop()
        reply = child.get(card)
        assert (reply.status, reply.headers["Retry-After"]) == (503, "3")
    assert card not in (tmp_path / "caddy.log").read_text() + server.output


def test_the_image_is_not_root_and_the_hosts_keep_its_one_volume(monkeypatch):
    [volume], [user] = instructions("VOLUME"), instructions("USER")
    assert int(user) != 0
    assert f"WORDROOM_DATA_DIR={volume} " in instructions("ENV")[0]
    compose = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["wordroom"]
    assert (compose["volumes"], "ports" in compose) == ([f"data:{volume}"], False)
    [render] = yaml.safe_load((ROOT / "render.yaml").read_text())["services"]
    assert render["disk"]["mountPath"] == volume
    monkeypatch.setenv("WORDROOM_TRUSTED_PROXIES", render["envVars"][1]["value"])
    monkeypatch.setenv("RENDER_EXTERNAL_URL", "https://wordroom-x.onrender.com")
    assert environment.trusted_proxies()
    assert environment.public_url() == "https://wordroom-x.onrender.com"


@pytest.mark.install
def test_the_dockerfiles_commands_work_in_a_clean_folder(tmp_path):
    """All but `useradd`, with the image's folders under one of the test's own."""

    def rooted(text):
        text = text.replace("-o 1000 -g 1000 ", "").replace("$PATH", os.environ["PATH"])
        return re.sub(r"(?<=[ =])/(source|opt/wordroom|data)\b", rf"{tmp_path}/\1", text)

    (tmp_path / "source").mkdir()
    for pattern in re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        for path in ROOT.glob(pattern):
            (shutil.copytree if path.is_dir() else shutil.copy)(
                path, tmp_path / "source" / path.name
            )
    build = clean_environment(PATH=f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}")  # noqa: PTH120
    for command in instructions("RUN"):
        # The dependencies are borrowed, and the bytecode changes only how long it takes.
        quicker = command.replace("--no-cache-dir", "--no-compile --no-deps --quiet")
        command = rooted(re.sub(r"^useradd .*?&& ", "", quicker))
        subprocess.run(command, shell=True, check=True, env=build)
    shutil.rmtree(tmp_path / "source")

    port = free_port()
    given = dict(each.split("=", 1) for each in shlex.split(rooted(instructions("ENV")[0])))
    options = {"cwd": tmp_path, "env": clean_environment(**given | BORROWED | {"PORT": port})}
    health = json.loads(instructions("HEALTHCHECK")[0].partition(" CMD ")[2])
    assert subprocess.run(health, capture_output=True, **options).returncode
    with subprocess.Popen(json.loads(instructions("CMD")[0]), **options) as server:
        try:
            wait_until(Listener(port).is_listening)
            subprocess.run(health, check=True, **options)
            assert Visitor(f"http://127.0.0.1:{port}").start_game("makewords", root="emergency")
        finally:
            server.terminate()
    assert server.returncode == 0
    assert (tmp_path / "data" / "wordroom.sqlite3").exists()
