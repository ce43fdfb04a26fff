import { bn } from "../../base/digits";
import { duration } from "./duration";
import { doubtText } from "./roster";

export const gradebookText = {
  title: "নম্বরের খাতা",
  intro:
    "শিক্ষকদের জন্য। Class-এর জমা দেওয়া file দাও; প্রতিটা উত্তর এখানেই নতুন করে যাচাই হবে। কোনো file এই device-এর বাইরে যায় না।",
  needsScript: "এই পাতার জন্য JavaScript চালু থাকতে হবে।",
  choose: "জমার file বা zip বেছে নাও",
  more: "আরও file যোগ করো",
  drop: "File বা folder টেনে এনে এখানে ছেড়েও দিতে পারো। Moodle বা Google Classroom-এর zip যেমন আছে তেমনই চলে; save করা খাতা আর গোপন test-এর file-ও। ক্লাসের তালিকার CSV দাও আলাদা করে, বা zip-এর সাথে।",
  working: "খাতা দেখা চলছে",
  reading: (files: number): string => `File পড়া হচ্ছে: ${bn(files)}টা`,
  grading: (done: number, all: number): string => `${bn(all)}টা উত্তরের ${bn(done)}টা দেখা হয়েছে`,
  cancel: "থামাও",
  cancelled: "থামানো হয়েছে। শেষবার দেওয়া file-গুলো খাতায় ওঠেনি।",
  queued: "পরে দেওয়া file-গুলো এর পরেই দেখা হবে।",
  failed: "যাচাইয়ের সরঞ্জাম নামানো বা চালু করা যায়নি। Internet দেখে আবার চেষ্টা করো।",
  resume: "আবার খাতা দেখো",
  finished: (students: number, flagged: number, refused: number): string =>
    `${bn(students)} জনের খাতা দেখা হয়েছে। খেয়াল করার মতো ${bn(flagged)} জন; বাদ পড়েছে ${bn(refused)}টা file।`,
  csv: "CSV নামাও",
  leftOut: (students: number): string =>
    `${bn(students)} জনের রোল নেই বা নিশ্চিত নয়, তাই CSV-তে তাদের সারি থাকবে না। তাদের নম্বর পাবে বাদ পড়াদের তালিকায়।`,
  leftOutCsv: "বাদ পড়াদের তালিকা নামাও",
  clear: "খাতা মুছে ফেলো",
  clearWarning:
    "পুরো class-এর খাতা মুছে যাবে, আর ফেরানো যাবে না। নম্বর বা মন্তব্য লাগলে আগে খাতা file-এ save করো।",
  clearConfirm: "হ্যাঁ, মুছে ফেলো",
  clearCancel: "থাক",
  cleared: "খাতা এই device থেকে মুছে ফেলা হয়েছে। নামানো file থাকলে সেগুলো নিজে সরিয়ে নাও।",
  kept: "খাতা শুধু এই tab-এ থাকে, reload করলেও হারায় না। Computer অন্যরাও ব্যবহার করলে ওঠার আগে খাতা মুছে ফেলো।",
  notKept:
    "Browser খাতাটা জমিয়ে রাখতে পারেনি, তাই পাতা ছাড়লে বা reload করলে হারিয়ে যাবে। আগে খাতা file-এ save করো।",
  seed: (seed: number): string => `Seed: ${seed}`,
  proofTitle: "File যা প্রমাণ করতে পারে না",
  proof: [
    "“পাস”, “পয়েন্ট” আর অনুশীলনের নম্বর আসে code নতুন করে চালিয়ে। File-এ লেখা কোনো ফল বিশ্বাস করা হয় না।",
    "কুইজের উত্তরও নতুন করে মেলানো হয়। কিন্তু সেটাই যে প্রথম চেষ্টা ছিল, সমাধান খোলা হয়নি, বা পাঠটা পড়া হয়েছে, তার প্রমাণ নেই। “কুইজ” আর “XP” এই দাবিগুলোর ওপর দাঁড়িয়ে।",
    "নাম, রোল আর সময় শিক্ষার্থীর নিজের দেওয়া। Code কে লিখেছে, file তা বলতে পারে না; test আর সমাধান site থেকেই পড়া যায়।",
  ],
  refused: "যে file বাদ পড়েছে",
  skipped: (count: number): string => `আরও ${bn(count)}টা file খাতায় লাগেনি`,
  repeated: (count: number): string => `${bn(count)}টা file একাধিকবার এসেছে; একবারই ধরা হয়েছে`,
  sameAs: (first: string): string => `হুবহু এই কাজ ${first}-এও আছে।`,
  showAll: (count: number): string => `সব ${bn(count)}টা দেখাও`,
};

export const tableText = {
  title: "কে কী পেরেছে",
  search: "নাম বা রোল খোঁজো",
  onlyFlagged: "শুধু যাদের খেয়াল করতে হবে",
  student: "শিক্ষার্থী",
  nameless: "নাম নেই",
  files: (count: number): string => `(${bn(count)}টা file)`,
  totals: { passed: "পাস", points: "পয়েন্ট", quizzes: "কুইজ", xp: "XP" },
  classPassed: "পাস করেছে",
  statuses: { pass: "পাস", fail: "ফেল", error: "চলেনি", undecided: "নম্বর দেওয়া যায়নি" },
  absent: "করেনি",
  flagged: "খেয়াল করো",
  hint: "কোনো ঘরে বা নামে চাপলে বিস্তারিত খোলে। সব অনুশীলন না ধরলে table পাশে সরাও।",
  nobody: "এমন কেউ নেই।",
  previous: "আগের",
  next: "পরের",
  range: (from: number, to: number, all: number): string => bn(`${all} জনের ${from}–${to}`),
};

export const detailText = {
  close: "বন্ধ করো",
  saved: (when: string): string => `Save করেছে: ${when}`,
  xp: (xp: number, claimed: number): string =>
    `যাচাইয়ের পরে ${bn(xp)} XP; file-এর দাবি ${bn(claimed)}।`,
  from: {
    pass: "যে code পাস করেছে বলে দাবি",
    draft: "Editor-এর খসড়া",
    best: "আগে জমা দেওয়া যে code-এ সবচেয়ে বেশি নিয়ম টিকেছিল",
  },
  marked: "নম্বর এটার ওপর",
  solutionOpened: "File বলছে, পাসের আগে সমাধান খোলা হয়েছিল।",
  running: "একই seed-এ আবার চালানো হচ্ছে…",
  runFailed: "Sandbox চালানো গেল না। বন্ধ করে আবার খোলো।",
  asStudentSees: "শিক্ষার্থী যা দেখত:",
  picked: (choice: string): string => `প্রথমে বেছেছিল: ${choice}`,
  questions: "প্রশ্নের উত্তর",
  choosing: { right: "ঠিক", wrong: "ভুল" },
  tries: (first: string, last: string): string => `প্রথমবার: ${first} · শেষবার: ${last}`,
  gone: (id: string): string => `${id} (course-এ আর নেই)`,
};

export const plotText = {
  exercises: "যে নিয়মে বেশি জন আটকেছে",
  questions: "প্রথম চেষ্টায় যে ভুল উত্তর বেছেছে",
  passed: (passed: number, of: number): string => `${bn(of)} জন করেছে, ${bn(passed)} জন পাস`,
  right: (right: number, of: number): string => `${bn(of)} জনের ${bn(right)} জন ঠিক`,
  students: (count: number): string => `${bn(count)} জন`,
  notLoaded: "Code চালুই হয়নি",
  rightChoice: "✓ ঠিক উত্তর:",
  none: "জমা পড়া কাজে এমন কিছু নেই।",
};

type Late = { minutes: number; source: "lms" | "file" };

export const lateBy = ({ minutes, source }: Late): string =>
  `${source === "lms" ? "LMS-এর সময়" : "File-এর নিজের দাবি করা সময়"} অনুযায়ী ${duration(minutes)} দেরি।`;

export const flagText = {
  markNotSet: (): string =>
    "শেষে লেখা নম্বরটা এখনো দেওয়া হয়নি। সেটা রাখা আছে, কিন্তু হিসাবে ধরা হয়নি।",
  contradicted: ({ id }: { id: string }): string =>
    `${id}: file বলছে পাস, কিন্তু সেই code পাস করে না।`,
  answerContradicted: ({ id }: { id: string }): string =>
    `${id}: file বলছে উত্তর ঠিক, কিন্তু বেছে নেওয়া উত্তরটা ভুল।`,
  changed: ({ id, stillPasses }: { id: string; stillPasses: boolean }): string =>
    `${id}: পাস করার পরে test বদলেছে; code ${stillPasses ? "এখনো পাস করে" : "এখন আর পাস করে না"}।`,
  undecided: ({ id }: { id: string }): string =>
    `${id}: দুবারই সময় ফুরিয়েছে বা sandbox থেমে গেছে, তাই নম্বর দেওয়া হয়নি। Code পড়ে দেখো, অথবা computer ফাঁকা থাকলে আবার চালাও।`,
  gone: ({ id }: { id: string }): string => `${id}: code আছে, কিন্তু অনুশীলনটা course-এ আর নেই।`,
  questionGone: ({ id }: { id: string }): string => `${id}: উত্তর আছে, কিন্তু প্রশ্নটা course-এ আর নেই।`,
  merged: ({ count }: { count: number }): string => `${bn(count)}টা আলাদা file মিলিয়ে দেখা হয়েছে।`,
  unreadable: ({ count }: { count: number }): string =>
    `শিক্ষার্থীর browser ${bn(count)}টা record পড়তে পারেনি; কিছু কাজ বাদ পড়ে থাকতে পারে।`,
  sharedRoll: ({ others }: { others: string[] }): string =>
    `একই রোল আরেক সারিতেও আছে: ${others.join(", ")}।`,
  sameStudent: ({ others }: { others: string[] }): string =>
    `একই শিক্ষার্থীর নম্বর হয়তো ভাগ হয়ে গেছে। মিলিয়ে দেখো: ${others.join(", ")}।`,
  manySenders: ({ senders }: { senders: string[] }): string =>
    `Moodle-এ এই কাজ একাধিক জন জমা দিয়েছে: ${senders.join(", ")}।`,
  late: (late: Late): string => `${lateBy(late)} এর জন্য হিসাবে কোনো নম্বর কাটা হয়নি।`,
  overtaken: ({ was, now }: { was: number; now: number }): string =>
    `নম্বর বদলানোর সময় হিসাবে ছিল ${bn(was)}, এখন ${bn(now)}। তোমার দেওয়া নম্বরই বহাল আছে।`,
  missing: ({ submitted, maybe }: { submitted: boolean; maybe: string[] }): string =>
    (submitted ? "Moodle-এ কিছু জমা আছে, কিন্তু তার কোনো কাজ খাতায় ওঠেনি।" : "কোনো কাজ জমা পড়েনি।") +
    (maybe.length > 0 ? ` এই file তার হতে পারে: ${maybe.join("; ")}।` : ""),
  uncounted: ({ maybe }: { maybe: string[] }): string =>
    `এই file তার হতে পারে, কিন্তু নম্বরে এখনো ধরা হয়নি: ${maybe.join("; ")}।`,
  doubtful: ({
    doubt,
    candidates,
  }: {
    doubt: keyof typeof doubtText;
    candidates: string[];
  }): string => `${doubtText[doubt]} হতে পারে: ${candidates.join("; অথবা ")}।`,
  notOnRoster: (): string => "ক্লাসের তালিকায় নেই।",
  similar(flag: {
    id?: string;
    solution: boolean;
    percent: number;
    others: string[];
    more: number;
  }): string {
    const named = [...(flag.solution ? ["প্রকাশিত সমাধান"] : []), ...flag.others].join(", ");
    const all = flag.more > 0 ? `${named} এবং আরও ${bn(flag.more)} জন` : named;
    return flag.id === undefined
      ? `File-এর ইতিহাস এদের সাথে এক: ${all}।`
      : `${flag.id}: ${bn(flag.percent)}% পর্যন্ত মিল আছে: ${all}।`;
  },
  noRoll: (): string => "রোল লেখা নেই, তাই নম্বরের CSV-তে এই সারি নেই।",
};
