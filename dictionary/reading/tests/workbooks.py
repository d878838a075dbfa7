"""The smallest xlsx and ods files that hold given cells."""

import io
import zipfile

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'
ODS = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def archive(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return data.getvalue()


def xlsx(sheets, parts=None):
    """`sheets` gives each sheet's cells by address, such as {"Tab": {"A1": "cat"}}."""
    tabs = "".join(
        f'<sheet name="{s}" sheetId="{n}" r:id="r{n}"/>' for n, s in enumerate(sheets, 1)
    )
    links = "".join(
        f'<Relationship Id="r{n}" Type="{LINKS}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in range(1, len(sheets) + 1)
    )
    workbook = f'<workbook {MAIN} xmlns:r="{LINKS}"><sheets>{tabs}</sheets></workbook>'
    root = f'<Relationship Id="r" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    return archive(
        {
            "_rels/.rels": f"<Relationships {PACKAGE}>{root}</Relationships>",
            "xl/workbook.xml": workbook,
            "xl/_rels/workbook.xml.rels": f"<Relationships {PACKAGE}>{links}</Relationships>",
            **{
                f"xl/worksheets/{n}.xml": _sheet(cells)
                for n, cells in enumerate(sheets.values(), 1)
            },
            **(parts or {}),
        }
    )


def _sheet(cells):
    row = "".join(f'<c r="{address}" {_value(value)}</c>' for address, value in cells.items())
    return f"<worksheet {MAIN}><sheetData><row>{row}</row></sheetData></worksheet>"


def _value(value):
    if isinstance(value, str):
        return f't="inlineStr"><is><t>{value}</t></is>'
    return f's="0" t="{"b" if isinstance(value, bool) else "n"}"><v>{value + 0}</v>'


def ods(rows, repeat_rows=1, repeat_columns=1, kind='office:value-type="string"'):
    cell = (
        f'<table:table-cell table:number-columns-repeated="{repeat_columns}" '
        f"{kind}><text:p>{{}}</text:p></table:table-cell>"
    )
    table = "".join(
        f'<table:table-row table:number-rows-repeated="{repeat_rows}">'
        f"{''.join(map(cell.format, row))}</table:table-row>"
        for row in rows
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {ODS}><office:body><office:spreadsheet>"
            f'<table:table table:name="Tab">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
