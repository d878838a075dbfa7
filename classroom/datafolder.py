"""The data folder, and the two keys kept in it."""

import json
import os
import secrets
from pathlib import Path

import platformdirs

KEY_VARIABLES = {"secret_key": "WORDROOM_SECRET_KEY", "card_key": "WORDROOM_CARD_KEY"}


def data_dir() -> Path:
    chosen = os.environ.get("WORDROOM_DATA_DIR")
    folder = Path(chosen or platformdirs.user_data_dir("wordroom", appauthor=False)).expanduser()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def load_keys(folder: Path) -> dict[str, str]:
    """The keys from the environment, else from the folder, where the first start makes them."""
    path = folder / "keys.json"
    if not path.exists():
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(descriptor, "w") as file:
            json.dump({name: secrets.token_urlsafe(48) for name in KEY_VARIABLES}, file)
    stored = json.loads(path.read_text())
    return {name: os.environ.get(var) or stored[name] for name, var in KEY_VARIABLES.items()}
