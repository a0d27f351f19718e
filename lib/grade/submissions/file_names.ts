/** Who handed a file in, from the name that a course site or the student gave it. */

export interface Sender {
  readonly name: string;
  /** The numbers in the name, the likeliest student number first. */
  readonly numbers: readonly string[];
  /** What the student called the file, if the name holds that too. */
  readonly ownName?: string;
  /** From a site that numbers uploads. A later one is higher. */
  readonly upload?: number;
  readonly isLate?: boolean;
}

const MOODLE = /^(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$/s;
const CANVAS = /^([^_\d]+?)_(LATE_)?(\d+)_(\d{3,})_(.+)$/s;
const BLACKBOARD = /^.+?_([^_]+)_(?:attempt|시도)_([\d-]{19})(?:_(.*)|\.txt)?$/s;
/** `20241234`, `2024-12345` or `B123456`. Failing that, any number between underscores. */
const NUMBERS = [
  /(?:(?<![A-Za-z])[A-Za-z])?(?<!\d)(?:\d{4}-\d{4,}|\d{5,})/,
  /(?<=^|_)\d{4}(?=$|[_ ])/,
  /(?<=^|_)\d+(?=$|_)/,
];
const EDGES = /^[\s_\-.,([]+|[\s_\-.,([]+$|^[)\]][\s_\-.]*/g;
/** What a browser adds to a second download, and a student to a second try. */
export const COPY_MARK = /(?:\s*\(\d+\)|[\s_-]+(?:v\d+|final|최종|수정))+$/i;

function split(stem: string): { name: string; number?: string; rest?: string } {
  const match = NUMBERS.map((pattern) => pattern.exec(stem)).find(Boolean);
  if (!match) return { name: stem.replace(COPY_MARK, "") || stem };
  const [before, after] = [stem.slice(0, match.index), stem.slice(match.index + match[0].length)]
    .map((part) => part.replace(EDGES, ""));
  if (before !== "") return { name: before, number: match[0], rest: after };
  const [, name, rest] = /^([^_]*)_?(.*)$/s.exec(after)!;
  return { name: name.replace(COPY_MARK, "") || match[0], number: match[0], rest };
}

export function senderOf(fileName: string, isFolder: boolean): Sender {
  const moodle = MOODLE.exec(fileName.replace(/(?<=_file_?)\.zip$/i, ""));
  if (moodle) {
    // Moodle's own number is not the student's, which some schools put in the name.
    const { name, number } = split(moodle[1]);
    return { name, numbers: [...number ? [number] : [], moodle[2]], ownName: moodle[3] };
  }
  const blackboard = BLACKBOARD.exec(fileName);
  if (blackboard) {
    const [, name, time, ownName] = blackboard;
    return { name, numbers: [name], ownName, upload: Number(time.replaceAll("-", "")) };
  }
  const canvas = CANVAS.exec(fileName);
  if (canvas) {
    const [, name, late, number, upload, file] = canvas;
    const ownName = file.replace(/-\d+(?=\.\w+$)/, "");
    return { name, numbers: [number], ownName, upload: Number(upload), isLate: Boolean(late) };
  }
  const extension = isFolder ? "" : /(\.[A-Za-z]\w{0,4}|\.7z){1,2}$/.exec(fileName)?.[0] ?? "";
  // In `min.su.c` only the last part is an extension, and in `magic.c.txt` both are.
  const ending = /^\.(c|cpp|py|java|tar)\./i.test(extension)
    ? extension
    : extension.replace(/^\..*(?=\.)/, "");
  const { name, number, rest } = split(fileName.slice(0, fileName.length - ending.length));
  return { name, numbers: number ? [number] : [], ownName: rest ? rest + ending : undefined };
}
