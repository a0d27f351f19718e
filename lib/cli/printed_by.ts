/** The lines that `action` logs. The completion library can only print, and its words need edits. */
export function printedBy(action: () => void): string[] {
  const [lines, log] = [[] as string[], console.log];
  console.log = (line: string) => lines.push(line);
  try {
    action();
  } finally {
    console.log = log;
  }
  return lines;
}
