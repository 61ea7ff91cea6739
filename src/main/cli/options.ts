import { Command } from 'commander'
import { version } from '../../../package.json'

export interface Options {
  data: string
  study?: string
  plan?: string
  join?: string
  bills?: string[]
  weather?: string[]
  typicalYear?: string[]
  json?: string
  cases?: boolean
  out?: string[]
  identify?: boolean
  key?: string
}

const collect = (path: string, earlier: string[] = []): string[] => [...earlier, path]

/** What was asked for. After printing help or a mistake in usage, it throws a `CommanderError`. */
export function parseOptions(parameters: string[]): Options {
  const command = new Command('leverpoint')
    .description('Replays an analysis plan on its data, and prints the comparison of scenarios.')
    .version(version)
    .argument('<data>', 'the table of customers, or a .leverpoint project')
    .option('--study <name>', 'replay only this study of a project that has several')
    .option('--plan <file>', 'the analysis plan; a project has its own')
    .option('--join <file>', 'the second table that the plan joins by id')
    .option('--bills <file>', 'a table of bills, or a folder of them; repeat the option for several', collect)
    .option('--weather <file>', 'a table of temperatures, or a folder; may be repeated', collect)
    .option('--typical-year <file>', 'the temperatures of a typical year, or a folder; may be repeated', collect)
    .option('--json <file>', 'write the result as JSON')
    .option('--cases', 'add each customer’s values to the JSON')
    .option('--out <file>', 'write a .xlsx workbook or a .leverpoint project; repeat the option for both', collect)
    .option('--identify', 'show real account ids in the workbook, not stand-ins')
    .option('--key <file>', 'write the key from stand-ins to account ids, as .xlsx or .csv')
    .showHelpAfterError('See leverpoint --help.')
    .exitOverride()
    .parse(parameters, { from: 'user' })
  return { ...command.opts(), data: command.args[0] }
}
