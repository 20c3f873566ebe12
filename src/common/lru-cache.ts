/** Remembers values by their keys. When it is full, it drops the least recently used. */
export class LruCache<Value> {
  private readonly values = new Map<string, Value>();
  private newest: string | undefined;

  constructor(private readonly capacity: number) {}

  /** The value for a key, which is computed if it is not remembered. */
  get(key: string, compute: () => Value): Value {
    const { values } = this;
    if (key === this.newest) return values.get(key)!;
    const value = values.has(key) ? values.get(key)! : compute();
    // A map keeps its keys in the order in which they were added.
    values.delete(key);
    values.set(key, value);
    this.newest = key;
    if (values.size > this.capacity) values.delete(values.keys().next().value!);
    return value;
  }
}
