import { bn } from "../../base/digits";
import { duration } from "./duration";

/** In the course's time zone, which it names, wherever the reader is. */
export function dueText(time: number, timeZone: string): string {
  return new Date(time).toLocaleString("bn-BD", {
    ...{ weekday: "long", day: "numeric", month: "long", year: "numeric", hourCycle: "h23" },
    ...{ hour: "2-digit", minute: "2-digit", timeZone, timeZoneName: "long" },
  });
}

export const assignmentText = {
  title: "অ্যাসাইনমেন্ট",
  inLesson: "এই পাঠে অ্যাসাইনমেন্টের কাজ আছে:",
  due: (when: string): string => `শেষ সময় ${when}`,
  left: (minutes: number): string => `${duration(minutes)} বাকি`,
  over: "সময় পেরিয়ে গেছে",
  done: (done: number, all: number): string => `${bn(all)}টার ${bn(done)}টা হয়েছে`,
  outOf: (marks: number): string => `পূর্ণমান ${bn(marks)}।`,
  credits: {
    partial:
      "অনুশীলন শেষ না হলেও file জমা দাও। শুরুতে দেওয়া code যে নিয়মগুলো মানে না, তার যতগুলো তোমার সেরা চেষ্টায় টিকবে, ততগুলোর নম্বর পাবে।",
    "all-or-nothing": "অনুশীলন পাস করলে তবেই তার নম্বর পাবে।",
  },
  partOf: (title: string, marks: number): string =>
    `“${title}” অ্যাসাইনমেন্টের কাজ, মান ${bn(marks)}।`,
  onlyChecks: "এখানে জমা দিলে শুধু যাচাই হয়, শিক্ষকের কাছে যায় না।",
  how: "শিক্ষককে যেভাবে দেবে",
  firstTry: "কুইজে শুধু প্রথম চেষ্টাটাই ধরা হয়।",
  worth: (marks: number): string => `মান ${bn(marks)}`,
  stages: { done: "হয়েছে", missed: "প্রথম চেষ্টায় ভুল", begun: "শুরু করেছ", untouched: "বাকি" },
  handIn: "এখান থেকে কিছু নিজে নিজে জমা হয় না। জমা দিতে তোমার file save করে শিক্ষককে দাও।",
  where: (place: string): string => `যেখানে জমা দেবে: ${place}`,
  save: "File save করতে যাও",
};
