import { expect, test } from "vitest";
import { agreement, nameOf } from "./names";

const SPELLINGS = [
  ["Md. Rahim Uddin", "মোঃ রহিম উদ্দিন"],
  ["Karim Uddin", "করিম উদ্দীন"],
  ["Nusrat Jahan", "নুসরাত জাহান"],
  ["Kamal Hossain", "কামাল হোসেন"],
  ["Farzana Yeasmin", "ফারজানা ইয়াসমিন"],
  ["Abdullah Al Mamun", "আবদ উল্লাহ আল-মামুন"],
  ["Nayeem Chowdhury", "নাঈম চৌধুরী"],
  ["Swapan Biswas", "স্বপন বিশ্বাস"],
  ["Priyanka Chakraborty", "প্রিয়াঙ্কা চক্রবর্তী"],
  ["A. K. M. Fazlul Huq", "এ কে এম ফজলুল হক"],
  ["Mst. Nasima Khatun", "মোছাঃ নাছিমা খাতুন"],
  ["Barua, Sanjoy", "সঞ্জয় বড়ুয়া"],
  ["Jyoti Sarker", "জ্যোতি সরকার"],
];

test.each(["NFC", "NFD"])(
  "a name in Bengali, in %s, is close to its own Latin spelling and to no other",
  (form) => {
    for (const [own, bengali] of SPELLINGS) {
      const agreements = SPELLINGS.map(([latin]) =>
        agreement(nameOf(latin), nameOf(bengali.normalize(form))),
      );
      expect(agreements, own).toEqual(
        SPELLINGS.map(([latin]) => (latin === own ? "close" : "different")),
      );
    }
  },
);
