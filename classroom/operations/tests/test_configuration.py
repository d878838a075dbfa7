import json
import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from classroom import datafolder, environment
from classroom.cli import overview, with_default_command


@pytest.mark.parametrize(
    ("value", "origin"),
    [
        ("", ""),
        ("https://Words.Example.org/", "https://words.example.org"),
        ("https://words.example.org:443", "https://words.example.org"),
        (" http://[::1]:8000 ", "http://[::1]:8000"),
    ],
)
def test_the_public_url_becomes_an_origin(monkeypatch, value, origin):
    monkeypatch.setenv("WORDROOM_PUBLIC_URL", value)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "value",
    ["example.org", "ftp://a.test", "https://a.test/words", "https://a.test:99999", "http://["],
)
def test_a_bad_public_url_is_refused(monkeypatch, value):
    monkeypatch.setenv("WORDROOM_PUBLIC_URL", value)
    with pytest.raises(ImproperlyConfigured, match="WORDROOM_PUBLIC_URL must"):
        environment.public_url()


@pytest.mark.parametrize(
    "value",
    ["nonsense", "mysql://u:hunter2@h/db", "postgres://u:hunter2@h:x/db", "postgres://u:hunter2@h"],
)
def test_a_bad_database_url_is_refused_without_being_quoted(monkeypatch, tmp_path, value):
    monkeypatch.setenv("DATABASE_URL", value)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must") as refusal:
        environment.database(tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_a_bad_proxy_is_refused(monkeypatch):
    monkeypatch.setenv("WORDROOM_TRUSTED_PROXIES", "127.0.0.1, nginx")
    with pytest.raises(ImproperlyConfigured, match="WORDROOM_TRUSTED_PROXIES must"):
        environment.trusted_proxies()


def test_starts_at_once_agree_on_keys_that_only_the_owner_can_read(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(datafolder.load_keys, [tmp_path] * 8))
    path = tmp_path / "keys.json"
    assert found == [json.loads(path.read_text())] * 8
    assert found[0]["secret_key"] != found[0]["card_key"]
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_keys_from_the_environment_need_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDROOM_SECRET_KEY", "one")
    monkeypatch.setenv("WORDROOM_CARD_KEY", "two")
    assert datafolder.load_keys(tmp_path) == {"secret_key": "one", "card_key": "two"}
    assert list(tmp_path.iterdir()) == []


def test_damaged_keys_are_never_replaced(tmp_path):
    (tmp_path / "keys.json").write_text("{")
    with pytest.raises(ImproperlyConfigured, match="damaged"):
        datafolder.load_keys(tmp_path)
    assert (tmp_path / "keys.json").read_text() == "{"


def test_with_no_command_it_serves():
    assert with_default_command([]) == ["serve"]
    assert with_default_command(["--lan"]) == ["serve", "--lan"]
    assert with_default_command(["backup", "a.zip"]) == ["backup", "a.zip"]


def test_help_lists_the_commands_of_wordroom_alone():
    assert "  restore " in overview()
    assert "makemigrations" not in overview()
