/** The bytes of one text as different systems and editors save it. */
export function savedForms(text) {
  const windows = text.replaceAll('\n', '\r\n');
  return {
    'UTF-8': Buffer.from(text),
    'a BOM and CRLF': Buffer.from(`\ufeff${windows}`),
    'CR alone': Buffer.from(text.replaceAll('\n', '\r')),
    'Latin-1': Buffer.from(text, 'latin1'),
    'UTF-16': Buffer.from(`\ufeff${windows}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    'UTF-16 without a BOM': Buffer.from(text, 'utf16le'),
  };
}
