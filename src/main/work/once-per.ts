export interface Remembered<Key, Value> {
  (key: Key): Value
  /** Frees a large value early. It is worked out again if it is asked for. */
  forget(key: Key): void
  /** Spares the work, where the caller has the value at hand. */
  remember(key: Key, value: Value): void
}

/** Work done once for each object that it is a pure function of, and forgotten with that object. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): Remembered<Key, Value> {
  const values = new WeakMap<Key, Value>()
  const valueOf = (key: Key): Value => {
    if (!values.has(key)) values.set(key, compute(key))
    return values.get(key) as Value
  }
  return Object.assign(valueOf, { forget: values.delete.bind(values), remember: values.set.bind(values) })
}
