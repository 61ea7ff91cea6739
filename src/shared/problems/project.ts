import { listed, quoted } from '../format'

type Named = { name: string }

const intact = 'Your work is still open, and any earlier file is unchanged.'

export const projectProblems = {
  diskFull: ({ name }: Named): string =>
    `“${name}” could not be saved because the disk is full. Free some space or save to another disk. ${intact}`,
  placeReadOnly: ({ name }: Named): string =>
    `“${name}” could not be saved because the file or its folder is read-only. Save to another folder. ${intact}`,
  fileLocked: ({ name }: Named): string =>
    `“${name}” could not be saved because another program, such as Excel, has it open, or its folder is protected. ` +
    `Close it there and try again, or save it elsewhere. ${intact}`,
  folderGone: ({ name }: Named): string =>
    `“${name}” could not be saved because its folder does not exist. ` +
    `Reconnect the drive or choose another folder. ${intact}`,
  writeFailed: ({ name, detail }: Named & { detail: string }): string =>
    `“${name}” could not be saved (${detail}). Try another name or folder. ${intact}`,
  projectNotFound: ({ name }: Named): string =>
    `“${name}” was not found. It may have been moved or renamed, or be on a drive that is not connected.`,
  projectUnreadable: ({ name, detail }: Named & { detail: string }): string =>
    `“${name}” could not be read (${detail}). Check that it is a file, and that you are allowed to open it.`,
  projectDamaged: ({ name, detail }: Named & { detail: string }): string =>
    `“${name}” is damaged or is not a Leverpoint project: ${detail}. ` +
    'Open a backup, or ask for the file to be sent again.',
  projectFromLaterRelease: ({ name }: Named): string =>
    `“${name}” was saved by a later release of Leverpoint. Update Leverpoint to open it.`,
  projectTooLarge: ({ name, limit }: Named & { limit: string }): string =>
    `“${name}” holds more than a project may (${limit}). Use extracts with fewer rows or columns.`,
  projectAsData: ({ name }: Named): string =>
    `“${name}” is a project, not a table. Choose a CSV or Excel file here, or open the project from the File menu.`,
  planFileUnreadable: ({ name }: Named): string =>
    `“${name}” is not a plan file. Choose a .json file that was written with File ▸ Save Plan.`,
  oneFileAtATime: (): string =>
    'Choose one file. Start with the table of customers; bills, weather and a second table are added in the Data step.',
  nothingToPaste: (): string => 'The clipboard holds no cells. Copy them in Excel, header row included, and try again.',
  folderHasNoTables: ({ name }: Named): string => `The folder “${name}” holds no CSV or Excel file.`,
  studyUnknown: ({ name, known }: Named & { known: string[] }): string =>
    known.length > 0
      ? `The project has no study named ${quoted(name)}. Give --study one of ${listed(known.map(quoted), 20)}.`
      : '--study chooses among the studies of a project that has several. Leave it out here.',
  studyNotNamed: ({ option, known }: { option: string; known: string[] }): string =>
    `${option} replaces a part of one study. Say which with --study: ${listed(known.map(quoted), 20)}.`,
  recoveryNotKept: ({ detail }: { detail: string }): string =>
    `Leverpoint cannot keep its copy of unsaved work (${detail}), so a crash would lose it. Save your project now.`,
  recoveryDamaged: ({ folder }: { folder: string }): string =>
    `The unsaved work of your last session could not be read. What is left of it has been moved to ${folder}. ` +
    'It holds your customers’ data, so delete that folder when you no longer need it.',
  editRejected: ({ detail }: { detail: string }): string =>
    `That change could not be made (${detail}). The study is as it was just before it.`,
  callRejected: ({ call }: { call: string }): string =>
    `Leverpoint did not accept a request from its own window (${call}). Your data and your work are intact.`
}
