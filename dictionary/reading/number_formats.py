"""Keep 50%, $5 and 007 as a workbook shows them.

calamine gives bare values, so formatted cells are rewritten as text before it sees them.
"""

import io
import re
import zipfile
from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from xml.etree import ElementTree

_BUILT_IN = {
    "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%",
    "12": "# ?/?", "13": "# ??/??",
}  # fmt: skip
_SIGNS = r'(?:"[^"]*"|\\.|[_*].|\[\$[^\]]*\]|[$€£¥%\s])*'
_PLAIN_FORMAT = re.compile(rf"({_SIGNS})([#0,]*0)(?:\.(0+))?({_SIGNS})(?:;.*)?")
_SIGN = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[\$([^\]-]*)[^\]]*\]')
_XLSX_NUMBER = re.compile(
    rb'<c (r="\w++") s="(\d++)"(?: t="n")?>(?:<f[^<]*+(?:</f>)?)?<v>([\d.Ee+-]{1,30})</v></c>'
)
# An ods cell stores the text that it shows beside its value.
_ODS_VALUE = re.compile(
    rb'office:value-type="(?:float|percentage|currency|date|time)"([^<>]{0,100}?)'
    rb' office:(?:date-|time-)?value="[^"]*+"(?=[^<>]*+>\s*+<text:p>[^#<])'
)


def with_numbers_as_shown(data: bytes) -> bytes:
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        names = source.namelist()
        formats = _xlsx_formats(source.read("xl/styles.xml")) if "xl/styles.xml" in names else {}
        if not formats and "content.xml" not in names:
            return data
        rewritten = io.BytesIO()
        with zipfile.ZipFile(rewritten, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
            for name in names:
                part = source.read(name)
                if name == "content.xml":
                    part = _ODS_VALUE.sub(rb'office:value-type="string"\1', part)
                elif name.startswith("xl/worksheets/"):
                    part = _XLSX_NUMBER.sub(lambda cell: _as_text(cell, formats), part)
                target.writestr(name, part)
    return rewritten.getvalue()


def format_number(value: Decimal, code: str) -> str | None:
    """The number in one of Excel's plain formats; None for any other, such as a date's."""
    if value < 0:
        return None
    if fraction := re.fullmatch(r"#\\? \?+/(\?{1,3})", code):
        whole, part = divmod(Fraction(value).limit_denominator(10 ** len(fraction[1]) - 1), 1)
        return f"{whole or ''} {part or ''}".strip() or "0"
    if not (plain := _PLAIN_FORMAT.fullmatch(code)):
        return None
    before, digits, decimals, after = plain.groups("")
    if "%" in _SIGN.sub("", before + after):
        value *= 100
    value = value.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP)
    width = digits.count("0") + (len(decimals) + 1 if decimals else 0)
    number = format(value, f"0{width}{',' if ',' in digits else ''}f")
    return (_literal(before) + number + _literal(after)).strip()


def _literal(signs: str) -> str:
    return _SIGN.sub(lambda sign: "".join(sign.groups("")), signs)


def _xlsx_formats(styles: bytes) -> dict[int, str]:
    """The format code of each cell style that has a plain one."""
    root = ElementTree.fromstring(styles)
    own = {f.get("numFmtId", ""): f.get("formatCode", "") for f in root.iterfind("{*}numFmts/*")}
    known = _BUILT_IN | own
    codes = (known.get(style.get("numFmtId", ""), "") for style in root.iterfind("{*}cellXfs/*"))
    return {style: code for style, code in enumerate(codes) if _shown("1", code[:255])}


def _shown(value: str, code: str) -> str | None:
    with suppress(ArithmeticError):
        return format_number(Decimal(value), code)
    return None


def _as_text(cell: re.Match[bytes], formats: dict[int, str]) -> bytes:
    code = formats.get(int(cell[2]))
    if not code or not (text := _shown(cell[3].decode(), code)):
        return cell[0]
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").encode()
    return b'<c %s t="inlineStr"><is><t>%s</t></is></c>' % (cell[1], escaped)
