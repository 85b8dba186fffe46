// The smallest workbook that Excel, LibreOffice and Google Sheets open: a zip of a few XML files (ECMA-376).
import { strToU8, zipSync } from "fflate";

export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** A string stays text whatever it looks like ("1/2", "007", "=1+1"), and a number is a number. */
export type CellContent = string | number;

export interface Worksheet {
  /** Our own words: Excel takes up to 31 characters, and none of \ / ? * [ ] : */
  name: string;
  /** The first row holds the headers. */
  rows: readonly (readonly CellContent[])[];
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const COLUMN_WIDTH = { least: 10, most: 60 };

/** Places in the `cellXfs` below. Number format 49 is "Text", which also keeps Excel from turning a retyped 1/2 into a date. */
const STYLE = { number: 0, text: 1, header: 2 };
const STYLES = `<styleSheet xmlns="${MAIN}">
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders>
<cellStyleXfs><xf/></cellStyleXfs>
<cellXfs>
<xf numFmtId="0" applyAlignment="1"><alignment vertical="top"/></xf>
<xf numFmtId="49" applyNumberFormat="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/>
</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

export function makeXlsx(sheets: readonly Worksheet[]): Uint8Array<ArrayBuffer> {
  const parts = [
    ...sheets.map(({ rows }, index) => ({
      path: `xl/worksheets/sheet${index + 1}.xml`,
      kind: "worksheet",
      xml: sheetXml(rows),
    })),
    { path: "xl/styles.xml", kind: "styles", xml: STYLES },
  ];
  const names = sheets.map(
    ({ name }, index) => `<sheet name="${escaped(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  const files = {
    "[Content_Types].xml": contentTypesXml([{ path: "xl/workbook.xml", kind: "sheet.main" }, ...parts]),
    "_rels/.rels": relationsXml([{ path: "xl/workbook.xml", kind: "officeDocument" }]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${names.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationsXml(
      parts.map(({ path, kind }) => ({ path: path.slice("xl/".length), kind })),
    ),
    ...Object.fromEntries(parts.map(({ path, xml }) => [path, xml])),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return new Uint8Array(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(declaration + xml)]))),
  );
}

interface Part {
  path: string;
  kind: string;
}

function contentTypesXml(parts: Part[]): string {
  const types = parts.map(
    ({ path, kind }) => `<Override PartName="/${path}" ContentType="${XLSX_TYPE.replace(/sheet$/, kind)}+xml"/>`,
  );
  const relations =
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>';
  return `<Types xmlns="${SCHEMAS}/package/2006/content-types">${relations}${types.join("")}</Types>`;
}

function relationsXml(parts: Part[]): string {
  const links = parts.map(
    ({ path, kind }, index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${kind}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join("")}</Relationships>`;
}

function sheetXml(rows: Worksheet["rows"]): string {
  const columns = (rows[0] ?? []).map((_, column) => {
    const longest = rows.reduce((length, row) => Math.max(length, `${row[column] ?? ""}`.length), COLUMN_WIDTH.least);
    return `<col min="${column + 1}" max="${column + 1}" width="${Math.min(longest, COLUMN_WIDTH.most) + 2}" customWidth="1"/>`;
  });
  const data = rows.map(
    (cells, index) =>
      `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, column, index + 1)).join("")}</row>`,
  );
  return `<worksheet xmlns="${MAIN}"><cols>${columns.join("")}</cols><sheetData>${data.join("")}</sheetData></worksheet>`;
}

function cellXml(cell: CellContent, column: number, row: number): string {
  const address = `r="${columnName(column)}${row}"`;
  if (typeof cell === "number") return `<c ${address} s="${STYLE.number}"><v>${cell}</v></c>`;
  const style = `s="${row === 1 ? STYLE.header : STYLE.text}"`;
  return cell
    ? `<c ${address} ${style} t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`
    : `<c ${address} ${style}/>`;
}

/** 0 is A, and 26 is AA. */
function columnName(column: number): string {
  return (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/** XML cannot hold control characters, so a workbook writes them as _x0007_, and protects text that looks like that. */
function escaped(text: string): string {
  const code = (character: string) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  return text
    .replace(/_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/giu, code)
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
