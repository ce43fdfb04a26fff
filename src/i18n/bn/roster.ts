import { bn } from "../../base/digits";

type Row = { row: number };
const SAVE_AS = "“CSV UTF-8” হিসেবে save করো।";

export const rosterText = {
  title: "ক্লাসের তালিকা",
  about:
    "কারা জমা দেয়নি দেখতে Moodle-এর grading worksheet, Google Classroom-এর export, বা নাম আর রোলের যেকোনো CSV দাও।",
  choose: "তালিকা বেছে নাও",
  replace: "অন্য তালিকা দাও",
  remove: "তালিকা সরাও",
  summary: (file: string, listed: number, missing: number): string =>
    `${file}: মোট ${bn(listed)} জন, জমা পড়েনি ${bn(missing)} জনের।`,
  borrowed: (title: string): string => `তালিকাটা “${title}” থেকে নেওয়া।`,
  missing: "জমা পড়েনি",
  ask: (count: number): string => `এই file কার? (${bn(count)})`,
  unanswered: "এখনো ঠিক করিনি",
  nobody: "তালিকার কারও নয়",
  likely: "সম্ভবত",
  others: "তালিকার বাকিরা",
  confirm: "নিশ্চিত করো",
  matched: (count: number): string => `${bn(count)}টা মিল দেখে নাও বা বদলাও`,
  by: {
    answer: "তোমার উত্তর থেকে",
    participant: "Moodle-এর নম্বর থেকে",
    roll: "রোল থেকে",
    name: "নাম থেকে",
  },
  undo: "ফিরিয়ে নাও",
  change: "বদলাও",
  notListed: "তালিকায় এমন কেউ নেই।",
  worksheet: "Moodle-এর worksheet নামাও",
  whichAssignment:
    "এগুলো পুরো course-এর নম্বর। একটা assignment-এর নম্বর চাইলে ওপরে সেটা বেছে নাও। মোট নম্বর পাঠাতে Moodle-এ শুধু সেটার জন্য একটা assignment খুলে তার worksheet এখানে দাও।",
  despiteDates: (title: string): string => `তবুও এতে “${title}”-এর নম্বর বসিয়ে নামাও`,
  termWorksheet: "পুরো course-এর মোট নম্বর বসিয়ে নামাও",
  whoseWorksheet: "Worksheet-টা কোন assignment-এর, তা এখনো বলোনি।",
  unmatched: (count: number): string =>
    `${bn(count)} জনের file কার, তা ওপরে এখনো বলোনি। তাই সেই কাজের নম্বর এতে নেই।`,
  unset: (count: number): string =>
    `${bn(count)} জনের নম্বর লিখেছ, কিন্তু “এই নম্বর দাও” চাপোনি। তাই সেই নম্বর এতে নেই।`,
  adopt: (title: string): string => `এটাই “${title}”-এর worksheet`,
  filled: (title: string, graded: number, left: number): string =>
    `${title}: এতে ${bn(graded)} জনের নম্বর আছে।` +
    (left > 0 ? ` জমা না পড়ায় বা নম্বর দেওয়া না যাওয়ায় ${bn(left)} জনের ঘর আগের মতোই আছে।` : ""),
  changes: "এটা upload করলে Moodle-এ আগে দেওয়া এই নম্বরগুলো বদলে যাবে:",
  noFeedback: "এতে মন্তব্যের কলাম নেই। পেতে চাইলে Moodle-এ “Feedback comments” চালু করো।",
};

export const doubtText = {
  manySenders: "এই file একাধিক জন জমা দিয়েছে।",
  anothersFile: "জমা দিয়েছে একজন, কিন্তু file-এ আরেকজনের নাম।",
  nameDiffers: "তালিকায় এই রোলের পাশে অন্য নাম।",
  rollDiffers: "তালিকায় এই নামের পাশে অন্য রোল।",
  several: "একাধিক জনের সাথে মেলে।",
  near: "নাম বা রোল কাছাকাছি, কিন্তু পুরো মেলে না।",
  contested: "অন্য file-ও একই শিক্ষার্থীর সাথে মিলেছে।",
};

export const rosterNoteText = {
  passedOver: ({ row, text }: Row & { text: string }): string =>
    `${bn(row)} নম্বর সারিকে শিক্ষার্থী ধরা হয়নি: ${text}`,
  unreadTime: ({ row, text }: Row & { text: string }): string =>
    `${bn(row)} নম্বর সারির সময় “${text}” নিশ্চিতভাবে পড়া যায়নি, তাই দেরি ধরা হয়েছে file-এর দাবি থেকে। Moodle থেকে ইংরেজি বা বাংলায় নামানো worksheet না বদলে দাও।`,
  otherWeek: ({ title }: { title: string }): string =>
    `এর বেশিরভাগ জমা “${title}”-এর শেষ তারিখের কাছাকাছি। Upload করার আগে দেখে নাও, এটা সেই assignment-এর worksheet কি না।`,
  otherAssignment: (): string =>
    "এর কোনো participant নম্বরই Moodle-এর file-গুলোর সাথে মেলেনি। এটা হয়তো অন্য assignment-এর worksheet, তাই দেরি ধরা হয়েছে file-এর দাবি থেকে।",
};

export const clashText = {
  taken: ({ owner }: { owner: string }): string =>
    `এই worksheet তুমি ${owner}-এর জন্য দিয়েছ। এটা সেই assignment-এর না হলে আগে সেখান থেকে তালিকা সরাও।`,
  differs: ({ owner, file }: { owner: string; file: string }): string =>
    `${owner}-এর worksheet হলো ${file}; এটা অন্য assignment-এর। সেই assignment বেছে নিয়ে আবার দাও। আর ${file} ভুল করে দিয়ে থাকলে আগে এখান থেকে তালিকা সরাও।`,
};

export const rosterFaultText = {
  tooBig: ({ limit }: { limit: number }): string => `তালিকা ${bn(limit)} MB-র বেশি হতে পারে না।`,
  tooMany: ({ limit }: { limit: number }): string =>
    `এক তালিকায় ${bn(limit)} জনের বেশি রাখা যায় না।`,
  notUtf8: (): string => `এটা UTF-8 লেখা নয়। ${SAVE_AS}`,
  workbook: (): string => `এটা workbook বা zip। ${SAVE_AS}`,
  noColumns: (): string =>
    "কোন কলামে নাম আর কোনটায় রোল, বোঝা যায়নি। কলামের মাথায় “নাম” আর “রোল” লেখো।",
  nobody: (): string => "এতে কোনো শিক্ষার্থী নেই।",
  quote: ({ row }: Row): string =>
    `${bn(row)} নম্বর সারিতে একটা উদ্ধৃতিচিহ্ন ভুল জায়গায় আছে। ঠিক করো, বা আবার CSV হিসেবে save করো।`,
  extraCells: ({ row }: Row): string =>
    `${bn(row)} নম্বর সারিতে শিরোনামের চেয়ে বেশি ঘর। নামে কমা থাকলে নামটা উদ্ধৃতিচিহ্নের ভেতর লেখো।`,
  lostLetters: ({ row }: Row): string =>
    `${bn(row)} নম্বর সারিতে অক্ষরের জায়গায় প্রশ্নচিহ্ন। মূল file খুলে ${SAVE_AS}`,
  rounded: ({ row, value }: Row & { value: string }): string =>
    `Spreadsheet ${bn(row)} নম্বর সারির রোলকে ${value} বানিয়ে ফেলেছে। মূল file-এ কলামটা text করে আবার save করো।`,
};

export const worksheetFaultText = {
  borrowed:
    "Worksheet-টা এই assignment-এর জন্য দেওয়া হয়নি। এই নম্বর Moodle-এ পাঠাতে এর নিজের worksheet দাও।",
  noMaximum: "Worksheet-এ পূর্ণমান নেই। Moodle-এ assignment-এর grade type “Point” করে আবার নামাও।",
  noGradeColumns:
    "Worksheet-এর “Grade” আর “Last modified (grade)” কলাম Moodle-এর লাগবে। আবার নামাও।",
};

export const copiesText = {
  title: "যাদের কাজে মিল আছে",
  about:
    "নাম, সাজানো, comment আর শুরুতে দেওয়া code বাদ দিয়ে মেলানো। বিচার তোমার; এতে কোনো নম্বর বদলায় না।",
  found: (groups: number): string => `${bn(groups)}টা দলের কাজে মিল আছে।`,
  none: "কোনো উত্তর বা file-এ মিল পাওয়া যায়নি।",
  history: "একই ইতিহাস",
  historyAbout:
    "এই file-গুলোর কাজ হুবহু একই মুহূর্তে করা। একটা আরেকটার কপি থেকে শুরু হয়েছে, অথবা এরা একই browser-এ কাজ করেছে।",
  group: (count: number, solution: boolean): string =>
    `${bn(count)} জন${solution ? " আর প্রকাশিত সমাধান" : ""}`,
  solution: "প্রকাশিত সমাধান",
  like: (percent: number, other: string): string => `${bn(percent)}% মিল: ${other}`,
  compare: "পাশাপাশি দেখো",
  beside: "যার পাশে",
  legend: "= চিহ্ন দেওয়া লাইনগুলো দুটোতেই আছে।",
};
