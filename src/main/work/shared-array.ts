import { collectIfGrown } from './collect'

interface ArrayType<Values> {
  new (buffer: SharedArrayBuffer): Values
  BYTES_PER_ELEMENT: number
}

/** One stage may make and drop many arrays as large as this, as a monthly model's terms are. */
const largeBytes = 40e6

/** A typed array of zeros that other threads can read without a copy. */
export function sharedArray<Values>(Type: ArrayType<Values>, length: number): Values {
  const bytes = length * Type.BYTES_PER_ELEMENT
  if (bytes >= largeBytes) collectIfGrown()
  return new Type(new SharedArrayBuffer(bytes))
}

export const isShared = ({ buffer }: ArrayBufferView): boolean => buffer instanceof SharedArrayBuffer

export function sharedCopy(bytes: Uint8Array): Uint8Array {
  const copy = sharedArray(Uint8Array, bytes.length)
  copy.set(bytes)
  return copy
}
