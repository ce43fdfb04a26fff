import { bn } from "../../base/digits";

/** The gradebook's choice of an assignment, and its marks. */
export const termText = {
  shown: "কোনটার নম্বর",
  credit: "নম্বরের নিয়ম",
  credits: { partial: "যত নিয়ম টেকে, তত নম্বর", "all-or-nothing": "হয় পুরো, নয় শূন্য" },
  due: (when: string): string => `জমার শেষ সময়: ${when}`,
  mark: (outOf: number): string => `নম্বর / ${bn(outOf)}`,
  notes: { solution: "সমাধান দেখেছে", late: "দেরি", overridden: "তোমার দেওয়া", undecided: "?" },
  reports: "শিক্ষার্থীদের report নামাও",
  rules: "নিয়ম",
  share: (percent: number): string =>
    `আংশিক নম্বরে এটা পায় ${bn(percent)}%। যে নিয়ম শুরুর code-ই মানে, তাতে নম্বর নেই; ভাঙলে নম্বর কমে।`,
  failedPrivate: "যে গোপন test-এ আটকেছে",
};

export const reviewFormText = {
  comment: "শিক্ষার্থীর জন্য মন্তব্য",
  mark: (outOf: number): string => `তোমার নিজের দেওয়া নম্বর (পূর্ণমান ${bn(outOf)})`,
  reason: "কারণ (শিক্ষার্থী এটা পড়বে)",
  set: "এই নম্বর দাও",
  takeBack: (earned: number): string => `হিসাবের নম্বরে (${bn(earned)}) ফেরো`,
  badMark: (outOf: number): string =>
    `০ থেকে ${bn(outOf)}-এর মধ্যে একটা সংখ্যা লেখো; দশমিকের পরে বড়জোর দুই ঘর।`,
  needsReason: "নম্বর বদলানোর কারণ লেখো।",
  report: "শিক্ষার্থীর report",
};

export const bookFileText = {
  save: "খাতা file-এ save করো",
  unsaved: "তোমার করা শেষ বদলগুলো আছে শুধু এই tab-এ। বন্ধ করার আগে খাতা file-এ save করো।",
  ask: (name: string): string =>
    `${name} একটা save করা খাতা বা গোপন test-এর file, তাই এটা নম্বর বদলে দিতে পারে। তুমি বা কোনো সহকর্মী বানিয়ে থাকলে তবেই খোলো।`,
  askRoster: (name: string): string =>
    `${name} মনে হচ্ছে ক্লাসের তালিকা। কোন নম্বর কার, তা এটা দেখেই ঠিক হবে। তাই তোমার নিজের হলে তবেই খোলো।`,
  dismiss: "দেখে নিয়েছি",
  replaced: "দুই খাতায় যেখানে অমিল ছিল, সেখানে পরে দেওয়া মন্তব্য বা নম্বরটাই থাকল। বাদ গেল এগুলো:",
  otherSections: (files: string[]): string =>
    `অন্য section-এর তালিকা নেওয়া হয়নি: ${files.join(", ")}। সেই শিক্ষার্থীদের কাজ এখানে আছে, তবে তাদের worksheet সেই section-এর নিজের খাতা থেকে নামাও।`,
  strays:
    "এই মন্তব্য আর নম্বরগুলো কোনো সারিতে নেই, তাই হিসাবেও নেই। আগের তালিকাটা আবার দাও, নয়তো নতুন করে লেখো:",
  open: "খোলো",
  refuse: "এটা শিক্ষার্থী পাঠিয়েছে",
  privateUsed: (ids: string[]): string => `গোপন test দিয়েও দেখা হয়েছে: ${ids.join(", ")}।`,
  privateHeld: (count: number): string =>
    `${bn(count)}টা অনুশীলনের গোপন test খোলা হয়েছে। এবার জমার file দাও।`,
  privateMissing: (ids: string[]): string =>
    `এই নম্বরে এগুলোর গোপন test ধরা হয়নি: ${ids.join(", ")}। \`karigor private-tests\` চালিয়ে যে file পাবে, সেটা যোগ করো।`,
  dropPrivate: "ওগুলো ছাড়া খাতা দেখো",
};

export const ownFaultText = {
  notOwn: (): string => "File-টা পড়া গেল না। আবার বেছে নাও।",
  tooBig: ({ megabytes }: { megabytes: number }): string =>
    `File-টা ${bn(megabytes)} MB-র চেয়ে বড়; save করা খাতা এর বেশি হতে পারে না।`,
  damaged: ({ field }: { field: string }): string =>
    `File-টা নষ্ট বা অসম্পূর্ণ${field ? ` (${field})` : ""}। আগের কোনো কপি খোলো।`,
  newer: ({ version }: { version: number }): string =>
    `File-টার format (${bn(version)}) এই site-এর চেয়ে নতুন। karigor update করে site আবার build করো।`,
  foreign: ({ course }: { course: string }): string => `File-টা অন্য একটা course-এর (${course})।`,
};
