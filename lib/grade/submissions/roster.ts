/** Matches submissions with a class list. What is in doubt is left unmatched, and is said. */

import type { Phrase } from "../../core/phrase.ts";
import type { Student } from "../../text/list.ts";
import type { Submission } from "./collect.ts";

export interface Enrolled extends Student {
  /** Absent if nothing was handed in. */
  readonly submission?: Submission;
  readonly notes: readonly Phrase[];
}

const NOT_LISTED: Phrase = { en: "Not on the roster.", ko: "명단에 없는 학생입니다." };
const IN_DOUBT: Phrase = {
  en: "The name is not enough to tell whose this is. Check it against the roster.",
  ko: "이름만으로는 누구의 제출물인지 알 수 없습니다. 명단과 대조해 주세요.",
};
const NOTHING: Phrase = { en: "Nothing was handed in.", ko: "제출하지 않았습니다." };
const MAY_HAVE_SENT: Phrase = {
  en: "A submission with this name could not be matched, and is listed below.",
  ko: "이름이 같지만 누구의 것인지 알 수 없는 제출물이 아래에 있습니다.",
};

/** `007`, `7`, and `2024-1` with or without its hyphen, are the same number. */
function numberKey(id: string): string {
  return id.toLowerCase().replace(/[\s-]/g, "").replace(/^0+(?=.)/, "");
}

function wordsOf(name: string): string[] {
  // Accents are dropped, as course sites drop them from file names.
  return name.normalize("NFKD").replace(/\p{M}/gu, "").normalize("NFC").toLowerCase()
    .match(/\p{L}+|\d+/gu) ?? [];
}

/** The family name may come first or last, run together, and among other words such as `hw1`. */
function namer(listed: string): (sent: readonly string[]) => boolean {
  const words = wordsOf(listed);
  const spellings = new Set(
    words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join("")),
  );
  return (sent) =>
    sent.some((_, start) =>
      sent.slice(start).some((_, last) =>
        spellings.has(sent.slice(start, start + last + 1).join(""))
      )
    );
}

export function withoutRoster(submissions: readonly Submission[]): Enrolled[] {
  return submissions.map((submission) => ({
    name: submission.name,
    id: submission.numbers[0],
    submission,
    notes: [],
  }));
}

/** The roster's students in its order, and then those submissions that are none of theirs. */
export function matchRoster(
  submissions: readonly Submission[],
  roster: readonly Student[],
): Enrolled[] {
  const byNumber = Map.groupBy(roster, ({ id }) => id && numberKey(id));
  const namers = roster.map(({ name }) => namer(name));
  const candidates = new Map(submissions.map((submission) => {
    const words = wordsOf(submission.name);
    const named = roster.filter((_, index) => namers[index](words));
    // "Ann Lee" is not also the "Ann" of the list.
    const longest = Math.max(...named.map(({ name }) => wordsOf(name).join("").length));
    return [submission, {
      numbered: submission.numbers.flatMap((number) => byNumber.get(numberKey(number)) ?? []),
      named: named.filter(({ name }) => wordsOf(name).join("").length === longest),
    }];
  }));
  const sent = new Map<Student, Submission[]>(), doubts = new Map<Student, Phrase>();
  const waiting = new Set(submissions);
  const give = (submission: Submission, student: Student): void => {
    sent.set(student, [...sent.get(student) ?? [], submission]);
    waiting.delete(submission);
  };

  for (const [submission, { numbered, named }] of candidates) {
    const both = numbered.filter((student) => named.includes(student));
    if (both.length === 1) give(submission, both[0]);
  }
  for (const submission of waiting) {
    const { numbered: [student, ...others], named } = candidates.get(submission)!;
    if (!student || others.length > 0 || sent.has(student) && named.length > 0) continue;
    if (sent.has(student) && submission.name !== submission.numbers[0]) continue;
    give(submission, student);
    if (named.length === 0) continue;
    doubts.set(student, {
      en: `Matched by number, but the file has another student's name (${submission.name}).`,
      ko: `학번으로 찾았으나 파일에는 다른 학생의 이름(${submission.name})이 적혀 있습니다.`,
    });
  }
  const claims = Map.groupBy(waiting, (submission) => {
    const { named } = candidates.get(submission)!;
    return named.length === 1 ? named[0] : undefined;
  });
  for (const [student, claimants] of claims) {
    if (student && !sent.has(student) && claimants.length === 1) give(claimants[0], student);
  }

  const inDoubt = new Set([...waiting].flatMap((submission) => candidates.get(submission)!.named));
  const listed = roster.map((student): Enrolled => {
    const own = sent.get(student), doubt = doubts.get(student);
    if (!own) return { ...student, notes: [inDoubt.has(student) ? MAY_HAVE_SENT : NOTHING] };
    const submission = { ...own[0], uploads: own.flatMap(({ uploads }) => uploads) };
    return { ...student, submission, notes: doubt ? [doubt] : [] };
  });
  const others = withoutRoster([...waiting]).map((student) => {
    const { named, numbered } = candidates.get(student.submission!)!;
    return { ...student, notes: [named.length + numbered.length > 0 ? IN_DOUBT : NOT_LISTED] };
  });
  return [...listed, ...others];
}
