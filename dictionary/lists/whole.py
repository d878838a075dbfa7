"""A whole list as one file, with its photos and recordings: a zip (see docs/scripting.md)."""

import json
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import IO, Any, BinaryIO

from dictionary import limits
from dictionary.levels import Level
from dictionary.lists.attaching import ENCODERS
from dictionary.lists.columns import EXAMPLE, MEANING, WORD, column_named, translation_column
from dictionary.lists.fitness import screened
from dictionary.lists.lifecycle import create_list
from dictionary.lists.revisions import Refusal
from dictionary.material import Group, Item, Material
from dictionary.media.store import Encoded, MediaError, address_of, keep
from dictionary.models import Media, WordList
from dictionary.reading import ReadError
from dictionary.reading.phrases import is_picture
from dictionary.snapshots import material_of
from dictionary.text import normalise, tidy

SUFFIX = ".wordroom"
FORMAT_VERSION = 1
_INDEX = "wordroom-list.json"
_ENDINGS = {Media.Kind.PHOTO: "jpg", Media.Kind.RECORDING: "wav"}
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_DAMAGED = "This Wordroom list file is damaged, or only part of it arrived."


@dataclass(frozen=True)
class Opened:
    material: Material
    word_list: WordList | None  # none after a dry run
    warnings: list[str] = field(default_factory=list)


def write_list_file(word_list: WordList, file: IO[bytes]) -> None:
    material = material_of(word_list)
    index = {
        "version": FORMAT_VERSION,
        "name": material.name,
        "description": word_list.description,
        "language": material.language,
        "level": word_list.level,
        "categories": [
            {"name": group.name, "apart": group.apart, "words": list(map(_described, group.items))}
            for group in material.groups
        ],
    }
    keys = {key for item in material.items for key in (item.photo, item.recording) if key}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_INDEX, json.dumps(index, ensure_ascii=False, indent=1))
        for key in sorted(keys):
            if media := Media.objects.filter(pk=key).first():
                archive.writestr(_member(key, Media.Kind(media.kind)), bytes(media.content))


def _member(key: str, kind: Media.Kind) -> str:
    return key and f"media/{address_of(key)}.{_ENDINGS[kind]}"


def _described(item: Item) -> dict[str, Any]:
    details = {
        "text": item.text,
        "picture": item.picture,
        "meaning": item.meaning,
        "example": item.example,
        "translations": {each.language: each.text for each in item.all_translations},
        **{kind.value: _member(getattr(item, kind.value), kind) for kind in Media.Kind},
    }
    return {name: value for name, value in details.items() if value}


def is_list_file(file: BinaryIO) -> bool:
    """By its first member's name, so that one which is cut short is still known."""
    file.seek(0)
    start = file.read(30 + len(_INDEX))
    try:
        if start.startswith(b"PK") and not start.endswith(_INDEX.encode()):
            return _INDEX in zipfile.ZipFile(file).namelist()  # it was unpacked and packed again
    except _BROKEN:
        return False
    finally:
        file.seek(0)
    return start.startswith(b"PK")


def open_list_file(file: BinaryIO, owner: Any, dry_run: bool = False, **fields: Any) -> Opened:
    """Saves it as a new list. A photo or recording that is refused gives a warning.

    Raises `ReadError`.
    """
    try:
        archive = zipfile.ZipFile(file)
        if archive.getinfo(_INDEX).file_size > limits.LIST_FILE_INDEX_BYTES:
            most = limits.LIST_FILE_INDEX_BYTES >> 20
            raise Refusal(f"The words in this file unpack to more than the limit of {most} MB.")
        index = json.loads(archive.read(_INDEX))
        material, about = _material(index), _about(index)
    except Refusal as refusal:
        raise ReadError(str(refusal)) from refusal
    except (*_BROKEN, KeyError, TypeError, AttributeError) as error:
        raise ReadError(_DAMAGED) from error
    groups, warnings = screened(material.groups, material.language, [owner.pk] if owner else [])
    unpacker = _Unpacker(archive, owner, dry_run, warnings)
    groups = [replace(group, items=tuple(map(unpacker.with_keys, group.items))) for group in groups]
    word_list = None
    if not dry_run:
        about |= {"owner": owner, "language": material.language, **fields}
        word_list = create_list(material.name, groups, **about)
    return Opened(replace(material, groups=tuple(groups)), word_list, warnings)


def _material(index: dict[str, Any]) -> Material:
    """Its items hold their members' names in place of keys."""
    if index["version"] > FORMAT_VERSION:
        raise Refusal("This list was saved by a newer Wordroom. Ask the admin to upgrade this one.")
    categories = index["categories"]
    for count, limit, what in (
        (len(categories), limits.LIST_CATEGORIES, "categories"),
        (sum(len(each["words"]) for each in categories), limits.LIST_ENTRIES, "words"),
    ):
        if count > limit:
            raise Refusal(f"This list has {count:,} {what}, and the limit is {limit:,}.")
    groups = tuple(map(_group, categories))
    _refuse_repeats(group.name for group in groups)
    return Material(_text(index["name"], limits.NAME_LENGTH), groups, _text(index["language"], 20))


def _about(index: dict[str, Any]) -> dict[str, Any]:
    level = Level(index["level"]) if index.get("level") else None
    description = index.get("description") and _text(index["description"], 300)
    return {"description": description or "", "level": level}


def _group(category: dict[str, Any]) -> Group:
    items = tuple(map(_item, category["words"]))
    _refuse_repeats(item.text for item in items)
    labels = " ".join(category.get("apart", ()))
    apart = _text(labels, limits.KEEP_APART_LENGTH).split() if labels else ()
    return Group(_text(category["name"], limits.NAME_LENGTH), items, tuple(apart))


def _item(word: dict[str, Any]) -> Item:
    picture = tidy(word.get("picture", ""))
    item = Item(
        _text(word["text"], WORD.limit),
        picture if len(picture) <= limits.PICTURE_LENGTH and is_picture(picture) else "",
        photo=tidy(word.get("photo", "")),
        recording=tidy(word.get("recording", "")),
    )
    values = [(column, word.get(column.name, "")) for column in (MEANING, EXAMPLE)]
    for code, text in word.get("translations", {}).items():
        column = column_named(f"translation:{code}") if code else translation_column("")
        if column is None:
            raise Refusal(f"“{item.text}” has a translation whose language code is not known.")
        values.append((column, text))
    for column, value in values:
        try:
            item = column.written(item, tidy(value))
        except Refusal as refusal:
            raise Refusal(f"{column.title} of “{item.text}”: {refusal}") from refusal
    return item


def _text(value: str, limit: int) -> str:
    if not (text := tidy(value)):
        raise Refusal(_DAMAGED)
    if len(text) > limit:
        raise Refusal(f"“{text[:40]}…” is longer than the limit of {limit} characters.")
    return text


def _refuse_repeats(texts: Iterable[str]) -> None:
    seen = set()
    for text in texts:
        if (key := normalise(text)) in seen:
            raise Refusal(f"This list file has “{text}” twice in one place.")
        seen.add(key)


@dataclass
class _Unpacker:
    archive: zipfile.ZipFile
    owner: Any
    dry_run: bool
    warnings: list[str]
    keys: dict[tuple[str, str], str] = field(default_factory=dict)
    unpacked: int = 0

    def with_keys(self, item: Item) -> Item:
        photo, recording = (self._key(item, kind) for kind in Media.Kind)
        return replace(item, photo=photo, recording=recording)

    def _key(self, item: Item, kind: Media.Kind) -> str:
        name = getattr(item, kind.value)
        if name and (kind, name) not in self.keys:
            try:
                file = self._encoded(name, kind)
                self.keys[kind, name] = file.key if self.dry_run else keep(file, self.owner)
            except MediaError as error:
                self.keys[kind, name] = ""
                self.warnings.append(f"The {kind.value} of “{item.text}” was left out. {error}")
        return self.keys.get((kind, name), "")

    def _encoded(self, name: str, kind: Media.Kind) -> Encoded:
        try:
            with self.archive.open(name) as member:
                content = member.read(limits.PHOTO_UPLOAD_BYTES + 1)
        except (*_BROKEN, KeyError) as error:
            raise MediaError("It is damaged, or missing from the file.") from error
        self.unpacked += len(content)
        if self.unpacked > limits.LIST_FILE_UNPACKED_BYTES:
            most = limits.LIST_FILE_UNPACKED_BYTES >> 20
            raise ReadError(f"This file unpacks to more than the limit of {most:,} MB.")
        # What this school has encoded already is not encoded again, which would blur it.
        as_it_is = Encoded(kind, content)
        if Media.objects.filter(pk=as_it_is.key, kind=kind).exists():
            return as_it_is
        return ENCODERS[kind](BytesIO(content))
