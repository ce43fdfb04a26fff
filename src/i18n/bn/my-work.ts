import { bn } from "../../base/digits";

export const myWorkText = {
  title: "আমার কাজ",
  intro:
    "তোমার কাজ আছে শুধু এই browser-এ। একটা file-এ save করে রাখো: সেটা দিয়েই অন্য device-এ চালিয়ে যেতে পারবে, শিক্ষককে জমাও দিতে পারবে।",
  needsScript: "এই পাতার জন্য JavaScript চালু থাকতে হবে।",
  fileWaits: "File বাছা হয়েছে। পাতাটা পুরো নামলেই পড়া শুরু হবে।",
  cleared:
    "এই device থেকে এই course-এর কাজ মুছে ফেলা হয়েছে। এখানে file নামিয়ে থাকলে সেটা Download folder থেকে নিজে মুছে দিয়ো।",
};

export const saveText = {
  title: "Save করো, জমা দাও",
  name: "নাম",
  roll: "রোল",
  whyName: "শিক্ষককে জমা দিলে দুটোই লেখো, প্রতিবার একই বানানে।",
  holds: (passed: number, drafts: number, answers: number): string =>
    `পাস করা অনুশীলন ${bn(passed)}টা · খসড়া ${bn(drafts)}টা · প্রশ্নের উত্তর ${bn(answers)}টা`,
  contents: "কোন hint আর সমাধান খুলেছ, আর code-এর আগের version-গুলোও file-এ থাকে।",
  never: "এখনো কোনো কপি রাখোনি।",
  last: (when: string): string => `শেষ কপি: ${when}।`,
  stale: "এখানকার কিছু কাজ তাতে নেই।",
  download: "File save করো",
  share: "Share করো",
  copy: "লেখা হিসেবে কপি করো",
  inApp:
    "পাতাটা একটা app-এর ভেতরে খুলেছে, এখানে file সাধারণত নামে না। লেখা হিসেবে কপি করে নিজেকে message করো, অথবা Chrome বা Safari-তে এই পাতা খুলে সেখানে paste করো।",
  who: "ওপরে নাম আর রোল লিখে আবার চাপো। ওগুলো ছাড়া শিক্ষক তোমাকে নম্বর দিতে পারবেন না।",
  nameless: "জমা দেব না, এভাবেই রাখো",
  sent: {
    downloaded: ({ name }: { name: string }): string =>
      `Download folder-এ দেখো। ${name} নামের file-টা পেয়েছ?`,
    shared: (): string => "যেখানে পাঠালে, সেখানে দেখো। File-টা পৌঁছেছে?",
    copied: ({ length }: { length: number }): string =>
      `কপি হয়েছে, ${bn(length)} অক্ষর। এবার কোথাও paste করে রাখো। শেষের [karigor:end] পর্যন্ত পুরোটা পৌঁছেছে?`,
    shown: (): string =>
      "Browser কপি করতে দিল না। নিচের লেখাটা নিজে কপি করে কোথাও paste করে রাখো। পুরোটা পৌঁছেছে?",
  },
  yes: "হ্যাঁ, দেখেছি",
  no: "না",
  arrived: "কপি রাখা হলো। জমা দিতে হলে এটা এবার নিজে শিক্ষকের কাছে পাঠাও।",
  lost: "তাহলে এই কপি হয়নি। ওপরের অন্য একটা উপায়ে চেষ্টা করো।",
  shareFailed: "Share করা গেল না। ওপরের অন্য একটা উপায়ে চেষ্টা করো।",
  byHand: "নিজে কপি করার জন্য পুরো লেখা",
  tooBig:
    "তবে file-টা এত বড় যে course এটা আর খুলতে পারবে না। কোনো editor-এ ভুল করে বিশাল কিছু paste হয়েছে কি না দেখো।",
};

export const importText = {
  title: "অন্য device-এর কাজ আনো",
  intro: "দুই দিকের কাজ মিলিয়ে নেওয়া হয়, কোনো code হারায় না। কী বদলাবে, আগে দেখে নিতে পারবে।",
  file: "Save করা file বেছে নাও",
  paste: "অথবা কপি করা লেখা paste করো",
  nothingPasted: "আগে ওপরের ঘরে কপি করা লেখাটা paste করো, অথবা file বেছে নাও।",
  look: "কী বদলাবে দেখো",
  several: (count: number): string => `এখানে ${bn(count)}টা জমা একসাথে আছে। শুধু নিজেরটা দাও।`,
  preview: "যা বদলাবে",
  from: (who: string, when: string): string => `${who || "নাম নেই"} · ${when}`,
  whose: (owner: string): string =>
    `এই device-এ আগে থেকেই কাজ আছে, ${owner ? `এই নামে: ${owner}` : "তাতে কারও নাম নেই"}। সেটা তোমারই হলে মিলিয়ে নাও। অন্যের হলে শুধু file-এর কাজ রাখো, নইলে তার কাজও তোমার জমায় চলে যাবে।`,
  ifMerged: "মিলিয়ে নিলে:",
  ifReplaced: "শুধু file-এর কাজ রাখলে:",
  replacing: (xp: number): string =>
    `XP হবে ${bn(xp)}। এখানকার কাজ সরিয়ে রাখা হবে, পরে ফিরিয়ে আনা যাবে।`,
  nothing: "এই file-এর সব কাজ এখানে আগে থেকেই আছে।",
  changes: {
    passed: "পাস হিসেবে যোগ হবে",
    added: "file-এর code editor-এ আসবে",
    replaced: "file-এর code নতুন, তাই editor-এ সেটা আসবে; এখানকারটা আগের version-এ থাকবে",
    kept: "file-এর code আগের version-এ যোগ হবে",
    solution: "পাসের আগে সমাধান খোলা হয়েছিল, তাই XP অর্ধেক",
  },
  counts: {
    answer: (count: number): string => `${bn(count)}টা প্রশ্নের উত্তর`,
    done: (count: number): string => `${bn(count)}টা পাঠ শেষ করার হিসাব`,
    hints: (count: number): string => `${bn(count)}টা অনুশীলনের খোলা hint`,
    solution: (count: number): string => `${bn(count)}টা সমাধান খোলার হিসাব`,
    scratch: (count: number): string => `${bn(count)}টা উদাহরণে তোমার বদল`,
    card: (count: number): string => `${bn(count)}টা card ঝালানোর হিসাব`,
    practice: (count: number): string => `ঝালাইয়ের ${bn(count)}টা দিন`,
  },
  example: "একটা উদাহরণ",
  xp: (before: number, after: number): string => `XP: এখন ${bn(before)}, আনার পরে ${bn(after)}`,
  unreadable: (count: number): string =>
    `File-এ ${bn(count)}টা record আছে, যা পড়া যায়নি। সেগুলো আসবে না, তাই file-টা ফেলে দিয়ো না।`,
  confirm: "মিলিয়ে নাও",
  replace: "শুধু file-এর কাজ রাখো",
  cancel: "থাক",
  outcomes: {
    stored: "কাজ আনা হয়েছে।",
    full: "Browser-এর storage-এ জায়গা নেই, তাই কিছুই আনা হয়নি। এখানকার কাজ যেমন ছিল তেমনই আছে। File-টা রেখে দাও; জায়গা খালি করে, বা অন্য browser-এ আবার চেষ্টা করো।",
    blocked:
      "Browser-এর storage বন্ধ, তাই কাজটা এসেছে শুধু এই tab-এ। Reload করলে বা tab বন্ধ করলে থাকবে না; file-টা রেখে দাও।",
  },
  aside: "সরিয়ে রাখা কাজ",
  asideIntro:
    "File আনার আগে এই device-এ যা ছিল। ফিরিয়ে আনলে device সেই অবস্থায় ফিরবে; এর মধ্যে নতুন কাজ করে থাকলে সেটা এখানে সরিয়ে রাখা হবে।",
  bringBack: "ফিরিয়ে আনো",
};

export const clearText = {
  title: "এই device থেকে মুছে ফেলো",
  intro:
    "Lab-এর computer বা অন্যের ফোন ছাড়ার আগে করো। শুধু এই course-এর কাজ মোছে, খোলা অন্য tab থেকেও।",
  start: "মুছতে চাই",
  warning:
    "মোছার পরে কপি ছাড়া কাজ ফেরানোর উপায় নেই। Clipboard-এ যা আছে, সেটাও মুছে যাবে। কোনো tab-এ নম্বরের খাতা খোলা থাকলে সেটাও।",
  uncopied: "এখানে এমন কাজ আছে, যার কপি তুমি পেয়েছ বলে জানা নেই।",
  copied: (when: string): string => `এখন যে কাজ খোলা আছে, তার সবটা তোমার শেষ কপিতে আছে (${when})।`,
  aside: (count: number): string =>
    `ওপরে সরিয়ে রাখা ${bn(count)}টা কাজ আলাদা: তোমার কপিতে সেটা থাকে না, আর সেটাও মুছে যাবে।`,
  saveFirst: "আগে কপি রাখো",
  regardless: "কপি ছাড়াই মুছব; এই কাজ আর ফিরে পাব না",
  clipboardKept:
    "Browser clipboard মুছতে দিল না। নিজের কাজ কপি করে থাকলে যাওয়ার আগে অন্য যেকোনো একটা শব্দ কপি করো।",
  unreadable: (count: number): string =>
    `যে ${bn(count)}টা record পড়া যায়নি, সেগুলোও মোছো (file-এ সেগুলো হুবহু থাকে)`,
  confirm: "হ্যাঁ, সব মুছে ফেলো",
  cancel: "থাক",
};
