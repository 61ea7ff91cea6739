import { maxIndex } from 'd3-array'

export const stemOf = (fileName: string): string => fileName.replace(/( \(\d+\))?\.\w+$/, '')

const longestRun = 5

/** Every run of a name's words, as written, by where it stands: the "7001" of "gas_7001_2023.csv" is "1 1". */
export function runsOf(name: string): Map<string, string> {
  const words = [...name.matchAll(/\p{L}+|\p{N}+/gu)]
  const runs = new Map([['whole', name]])
  for (let length = longestRun; length > 0; length--)
    for (let first = 0; first + length <= words.length; first++) {
      const last = words[first + length - 1]
      runs.set(`${first} ${length}`, name.slice(words[first].index, last.index + last[0].length))
    }
  return runs
}

/**
 * The account in each file's name. It stands in the same place in all of them: the place that holds the most different
 * known accounts, so that a year in the name is not taken for one.
 */
export function accountsInNames(fileNames: string[], isKnown: (account: string) => boolean): string[] {
  const runs = fileNames.map((name) => runsOf(stemOf(name)))
  const places = [...new Set(runs.flatMap((one) => [...one.keys()]))]
  const known = (place: string): number => new Set(runs.map((one) => one.get(place) ?? '').filter(isKnown)).size
  const place = places[maxIndex(places, known)]
  return runs.map((one, file) => one.get(place) ?? stemOf(fileNames[file]))
}
