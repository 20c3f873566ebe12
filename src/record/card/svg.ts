type Attributes = Record<string, string | number>;

/** An SVG element. Nothing is escaped, since a card holds only our own words and figures. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  const start = `<${name}${pairs.join('')}`;
  return children.length > 0 ? `${start}>${children.join('')}</${name}>` : `${start}/>`;
}

export function text(style: string, x: number, y: number, words: string): string {
  return element('text', { class: style, x, y }, words);
}
